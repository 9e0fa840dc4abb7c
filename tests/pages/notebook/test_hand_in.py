import json
import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as some

from pages.lessons import LESSONS
from pages.notebook import document
from pages.ui.state.attempts import MAX_EXPLANATION, Attempt
from pig_core import Rules
from tests.pages.driver import Visit
from tests.pages.lessons.closing import write_ticket
from tests.pages.lessons.test_lessons import ODD_RULES, QUICK_ODD_RULES
from tests.pages.live_class.classroom import classroom
from tests.pages.ui.state.test_saved_work import VERSION_1
from tests.sweeps import sweep

LIMIT = 300_000


def download(visit):
    """The hand-in file's name and text."""
    name, data = visit.go("notebook").download("Download to hand in")
    return name, data.decode()


def course(rules, letters, trials=100_000):
    """Every lesson done, with the longest explanation and a different first draft."""
    saved = {}
    for lesson in LESSONS:
        attempt = Attempt(lesson.slug, lesson.rules_taught(rules))
        parts = {"revealed": True, "trials": {"seed": 5, "count": trials}, "guess": 1, "check": 1}
        parts["tried"] = [2, 4, 6, 8, 10, 12, 14]
        for part in ("explanation", "draft"):
            parts[part] = (attempt.item_name(part) + letters * MAX_EXPLANATION)[:MAX_EXPLANATION]
        saved |= {attempt.item_name(part): json.dumps(value) for part, value in parts.items()}
    return saved


def has_all_the_words(saved, html):
    written = [json.loads(text) for name, text in saved.items() if re.search("expl|draft", name)]
    text = unescape(html)
    return all(words in text for words in written)


@pytest.mark.parametrize("letters", ["No memory. ", "骰", "🎲", '"'], ids=range(4))
def test_the_whole_course_at_its_largest_fits_with_every_chart(letters):
    saved = course(Rules(), letters)
    _, html = download(Visit(saved=saved))
    assert len(html.encode()) < LIMIT
    assert has_all_the_words(saved, html)
    assert all("<figure>" in lesson for lesson in html.split('<section class="lesson">')[1:])
    assert "<script" not in html
    assert "leaves out" not in html


@pytest.mark.slow
def test_under_many_rules_charts_give_way_to_words_and_the_file_says_so():
    saved = course(Rules(), "No memory. ", 1_000)
    for rules in (Rules("two-dice", 90), Rules("big-pig", 110), Rules(goal=80)):
        saved = course(rules, "No memory. ", 100) | saved
    visit = Visit(saved=saved)
    _, html = download(visit)
    assert 0.9 * LIMIT < len(html.encode()) < LIMIT
    assert has_all_the_words(saved, html)
    lessons = html.split('<section class="lesson">')[1:]
    bare = [lesson for lesson in lessons if "<figure>" not in lesson]
    assert f"leaves out the charts of {len(bare)} experiments" in html
    assert all("are left out" in lesson and " to 100</b>" not in lesson for lesson in bare)

    printed = visit.click("Print").component("print_page")["html"]
    assert "left out" not in printed
    assert printed.count('<div class="charts">') == len(lessons)


def test_words_are_kept_even_when_they_alone_are_too_many():
    saved = {}
    for goal in (70, 80, 100):
        saved |= course(Rules(goal=goal), "🎲", 10)
    _, html = download(Visit(saved=saved))
    assert has_all_the_words(saved, html)
    assert "<figure>" not in html


@pytest.mark.parametrize("rules", sweep(ODD_RULES, sample=QUICK_ODD_RULES), ids=str)
def test_one_trial_under_odd_rules_can_be_drawn(rules):
    _, html = download(Visit(saved=course(rules, "x", 1)))
    assert "<figure>" in html
    assert not re.search(r"\b(nan|inf)\b", html)


def test_the_file_has_the_students_own_settings_and_the_answers_that_they_opened():
    _, html = download(Visit(saved=VERSION_1))
    assert "Holding at 18 averaged" in html
    assert "Holding at 18 banks nothing" in html
    assert "simulated games against 21, when you start" in html


def test_the_file_follows_work_done_since_the_notebook_was_last_open():
    visit = Visit("notebook", saved=VERSION_1).go("risk").click("+10")
    assert "121 simulated rolls" in download(visit)[1]


def test_with_no_name_the_page_asks_for_one_and_still_downloads():
    visit = Visit()
    assert download(visit)[0] == "Pig Lab notebook.html"
    assert "Type your name above" in visit.text
    name, html = download(visit.type("Your name", "<b>Ann</b>"))
    assert name == "b Ann b - Pig Lab notebook.html"
    assert "&lt;b&gt;Ann" in html
    assert "Type your name above" not in visit.text


def test_in_a_class_the_nickname_stands_in_for_a_name():
    _, ann = classroom()
    name, html = download(ann)
    nickname = ann.app.session_state["member"].nickname
    assert name == f"{nickname} - Pig Lab notebook.html"
    assert f"<bdi>{nickname}" in html
    assert download(ann.type("Your name", "Ann"))[0].startswith("Ann - ")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Zoe\u0308 O'Neil-Díaz", "Zoë O'Neil-Díaz"),
        ("प्रिया", "प्रिया"),
        ("李明 🐷", "李明 🐷"),
        ("..\\..\\Ann/7B", "Ann 7B"),
        ("CON.txt", "CON txt"),
        ("An\u202en\r\nLee", "Ann Lee"),
        ("???", ""),
        ("\ufe0f", ""),
    ],
    ids=range(8),
)
def test_a_name_keeps_its_letters(typed, kept):
    assert document.safe_name(typed) == kept


@given(some.text(max_size=60) | some.just("𠮷" * 60))
def test_any_name_makes_a_file_name_that_every_system_takes(typed):
    name = document.file_name(typed)
    assert re.fullmatch(r'(?![ -])[^<>:"/\\|?*.%\x00-\x1f\x7f]*Pig Lab notebook\.html', name)
    assert len(name.encode()) < 200


def test_an_exit_ticket_is_in_the_notebook_and_the_file_as_text():
    visit = write_ticket(Visit("risk", {"skip": "1"}), "<b>Still</b> a half")
    for html in (download(visit)[1], visit.text):
        assert "&lt;b&gt;Still&lt;/b&gt; a half" in html
