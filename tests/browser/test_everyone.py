"""Every page suits a screen reader, a phone and a keyboard. `Student` fails any outside request."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pages.lessons import LESSONS
from tests.browser.student import LAPTOP, PHONE

GAME = {"seed": 1, "rules": {}, "table": {}, "throws": [[6], [5], [], [3], [1], [4]]}
ROUND = [{"kind": "roll", "faces": [5]}, {"kind": "sit", "names": ["Al"]}]
BUSY = {  # saved work that fills each page
    "match": GAME,
    "hints": True,
    "live-chance": True,
    "strategies": [{"name": "Bold", "rule": "turn_total >= 30"}],
    "risk-guess-pig-100-6-1": 0,
    "stand-up": {"rules": {}, "events": ROUND},
    "stand-up-names": "Al, Bo",
    "our-dice-source": "Paste",
    "our-dice-text": "Red,Blue\n1,4\n6,2\n3,3",
}
PAGES = [
    *("", "play", "rules", "turns", "lab", "notebook", "stand-up", "our-dice", "class", "teacher"),
    *(f"{lesson.slug}?skip=1" for lesson in LESSONS),
]
LOOKS = pytest.mark.parametrize(
    ("scheme", "size"),
    [("light", PHONE), ("dark", PHONE), ("light", LAPTOP), ("dark", LAPTOP)],
    ids=["light-phone", "dark-phone", "light-laptop", "dark-laptop"],
)
TOO_WIDE = "all => all.some(one => one.scrollWidth > one.clientWidth)"
TOO_TALL = "all => all.filter(b => b.scrollHeight > b.offsetHeight + 2).map(b => b.innerText)"


def faults(student):
    page = student.ready().page
    expect(page.locator(".stSkeleton, .stPlotlyChart:not(:has(svg))")).to_have_count(0)
    found = [
        f"{page.url}: {problem['id']} at {node['html'][:200]}"
        for problem in Axe().run(page).response["violations"]
        for node in problem["nodes"]
        if problem["impact"] in ("serious", "critical")
    ]
    if page.locator("html, .stMain").evaluate_all(TOO_WIDE):
        found.append(f"{page.url} scrolls sideways")
    spilt = page.locator("button:visible").evaluate_all(TOO_TALL)
    return found + [f"{page.url}: {label!r} spills out of its button" for label in spilt]


@LOOKS
def test_every_page(student, scheme, size):
    ann = student("", size, saved=BUSY, color_scheme=scheme, reduced_motion="reduce")
    found = [fault for path in PAGES for fault in faults(ann.open(path))]
    assert not found, "\n".join(found)


@LOOKS
def test_a_live_class_and_the_folded_panels(student, scheme, size):
    look = {"color_scheme": scheme, "reduced_motion": "reduce"}
    teacher = student("class", size, **look)
    teacher.button("Start a class").click()
    ann = student(
        f"class?code={teacher.page.locator('.code').inner_text()}", size, saved=BUSY, **look
    )
    ann.sees("You are in!")
    found = faults(teacher) + faults(ann)
    for activity, sign in [("The risk", "is a 1 more likely"), ("stand-up", "Stand up!")]:
        teacher.choose("What next?", activity)
        teacher.button("Send everyone").click()
        ann.sees(sign)
        found += faults(teacher) + faults(ann)
    teacher.choose("What next?", "What a turn")
    teacher.button("Send everyone").click()
    ann.guess(12)
    ann.button("Lock in").click()
    for tab, sign in [("2 Experiment", "Everyone does 30"), ("4 Explain", "Compare with a model")]:
        teacher.button(tab).click()
        ann.sees(sign)
        found += faults(teacher) + faults(ann)
    ann.page.get_by_placeholder("In your own words").fill("Too much to lose")
    ann.page.get_by_role("radio").first.check()
    teacher.button("Pause screens").click()
    ann.sees("Eyes up!")
    found += faults(ann)
    teacher.button("Let them roam").click()
    teacher.sees("Class code")
    teacher.open("marks").page.get_by_text("Show names and writing").click()
    teacher.choose("Lesson", "What a turn")
    for view, sign in [
        ("Grid", "Check is wrong"),
        ("By question", "Tick"),
        ("Names and", "Lost their"),
    ]:
        teacher.page.get_by_text(view).first.click()
        teacher.sees(sign)
        found += faults(teacher)
    ann.open("play")
    for panel, sign in [("Game review", "mattered most"), ("Players and who", "Number of players")]:
        ann.page.get_by_text(panel).click()
        ann.sees(sign)
    found += faults(ann)
    ann.button("Change game").click()
    ann.sees("Same dice for the whole class")
    found += faults(ann)
    assert not found, "\n".join(found)


def tab_to(student, target):
    expect(target).to_be_attached()
    for _ in range(80):
        if target.evaluate("one => one === document.activeElement"):
            return student.page.keyboard
        student.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def test_a_lesson_by_keyboard_alone(student):
    ann = student("")
    page = ann.page
    tab_to(ann, page.get_by_role("link", name="Start the lessons")).press("Enter")
    tab_to(ann, page.get_by_role("radio").first).press("ArrowDown")
    tab_to(ann, ann.button("Lock in")).press("Enter")
    keys = tab_to(ann, ann.button("+1,000"))
    for count in ("1,000", "2,000"):  # the button keeps the focus
        keys.press("Enter")
        ann.sees(f"in {count} simulated rolls")
    tab_to(ann, ann.button("Show the exact answer")).press("Enter")
    tab_to(ann, page.get_by_placeholder("In your own words")).type("Dice have no memory.")
    tab_to(ann, page.get_by_role("radio").first).press("ArrowUp")
    ann.sees("Yes! Your turn total grows")
    tab_to(ann, page.get_by_role("link", name="Next:")).press("Enter")
    ann.sees("most points on average")
    ann.open("notebook").sees("1 of 7 lessons finished")
