import json
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import pig_core
from pages.lessons import COURSE, LESSONS, winning
from pages.ui.state.attempts import Attempt
from pig_core import Rules, simulation, solver
from pig_core.classroom.work_key import WorkKey, key_named
from pig_core.exact import race
from pig_core.variants import VARIANTS
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.sweeps import sweep

SLUGS = [lesson.slug for lesson in LESSONS]
ONE_TURN = "just goes for the goal"
TOO_LONG = "too long to solve"
TOO_HIGH = "The highest goal for that is 200"
TWO_FACES = Rules(faces=["out", 2, 3, 4, 5, "out"], rounds=5)
ODD_RULES = {  # each with the lessons that refuse it, and why. The others must serve it
    Rules("two-dice", 50): {},
    Rules("big-pig", 30, 20, 8): {"winning": ONE_TURN},
    Rules("pig", 2, 2, 2): {"winning": ONE_TURN},
    Rules("pig", 25, 2, 2): {},
    Rules("two-dice", 12, 2, 1): {},
    Rules("doubles-out", 3): {"samples": "plays about as well as any other", "winning": ONE_TURN},
    Rules("doubles-out", 60, 2): {},
    Rules("doubles-out", 110, 20): {"winning": ONE_TURN},
    Rules("pig", 1000, 20, 11): dict.fromkeys(["thresholds", "samples", "winning"], TOO_HIGH),
    TWO_FACES: {},
    Rules(goal=25, faces=["out", 2, 3, 4, 5, "wipe"], last_turn=True, head_start=4): {},
    Rules(goal=30, faces=["wipe", 2, 3, 4]): {"winning": ONE_TURN},
    Rules(goal=20, faces=[*["out"] * 5, 6]): {},
    Rules(goal=20, faces=[1, *["out"] * 19]): {"risk": "almost never happen", "winning": TOO_LONG},
    Rules(goal=60, faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1], head_start=9): {},
}
QUICK_ODD_RULES = [one for one in ODD_RULES if not one.faces]


def lesson(slug, **options):
    return Visit(slug, **options)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_lesson_opens_a_step_at_a_time(slug):
    expect_notice("Any guess is fine")
    visit = lesson(slug)
    assert [one.value for one in visit.app.header] == ["Predict"]
    assert not visit.charts
    assert [one.value for one in visit.click("Lock in").app.header] == ["Predict"]

    visit.guess(1).to_trials().click("+1 ")
    assert [one.value for one in visit.app.header] == ["Predict", "Experiment"]
    assert not visit.has("chart")
    assert not re.search(r'"(exact|chances)": [\["{\d][^\]]', json.dumps(visit.stage))

    visit.reveal().to_trials().click("All ")
    assert [one.value for one in visit.app.header][2:4] == ["Exact answer", "Explain"]
    assert re.search(r'"(exact|chances)": [\["{\d][^\]]', json.dumps(visit.stage))
    if slug != "solver":  # which steps, and has no dice
        assert f"{LESSONS[SLUGS.index(slug)].experiment.trial_steps.most:,}" in visit.text
        before = visit.tally
        assert visit.click("Fresh dice").tally != before


@pytest.mark.parametrize("slug", SLUGS)
def test_a_chart_waits_until_it_is_reached_and_the_main_path_has_no_band_or_log_axis(slug):
    visit = lesson(slug, query={"skip": "1"})
    assert not visit.charts
    assert len(visit.reach_charts().charts) == (slug in SLUGS[:2])
    assert not re.search(
        'error_y|"fill"|"log"|heatmap', json.dumps([c["data"] for c in visit.charts])
    )
    assert len(visit.unfold(f"deeper-{slug}").reach_charts().charts) > (slug in SLUGS[:2])


@pytest.mark.parametrize("rules", sweep(ODD_RULES, sample=[Rules("pig", 2, 2, 2)]), ids=str)
@pytest.mark.parametrize("slug", SLUGS)
def test_every_lesson_follows_any_rules(slug, rules):
    if refusal := ODD_RULES[rules].get(slug):
        expect_notice(f"{refusal}.* Change the game to take this lesson")
    elif slug == "solver" and not solver.can_solve(rules.as_classic_race()):
        expect_notice(f"{TOO_HIGH}|{TOO_LONG}")  # it leaves out only the step to these rules
    visit = lesson(slug, rules=rules, query={"skip": "1"})
    if refusal:
        return
    visit.to_trials().click("+1 ").unfold(f"deeper-{slug}").reach_charts()
    assert "Explain" in visit.text
    for choice in range(3):
        visit.press("choices", choice)
        visit.run()
    taught = LESSONS[SLUGS.index(slug)].rules_taught(rules)
    classic = ["8.14 points"] * (taught.odds != Rules().odds)
    classic += ["holds at 20", "4,900", "11 of the 36"] * (taught.sides != 6)
    assert [figure for figure in classic if figure in visit.text] == []


@pytest.mark.parametrize(
    ("slug", "rules", "figures"),
    [
        ("risk", Rules(), ["**1 in 6**, or **1/6**", "1/6 ≈ 0.167 ≈ 16.7%", "Go for 4 rolls"]),
        ("risk", Rules("two-dice"), ["**11 in 36**, or **11/36**", "30.6%"]),
        ("risk", TWO_FACES, ["roll a 1 or a 6", "**2 in 6**, or **2/6**", "is a pig out more"]),
        ("turns", TWO_FACES, ["**7 or 8**", "3.21 points", "Each of the 2 bad ones"]),
        ("turns", Rules(), ["**20 or 21**", "8.14 points", "Below **20**", "in 62.5% of turns"]),
        ("turns", Rules("big-pig"), ["**27**", "11.87 points"]),
        ("turns", Rules(sides=8), ["**35 or 36**", "13.90 points"]),
        ("thresholds", Rules(), ["**25** wins most: **51.2%**", "starts wins 53.5%"]),
        ("turns", Rules(), ["best count is 5 or 6, and it averages 8.04"]),
        ("turns", Rules("big-pig", sides=2, bust_face=1), ["**17 to 24**"]),
        ("samples", Rules(), ["**34.8%** of contests of 10", "about **4,900 games**"]),
        (
            "winning",
            Rules(),
            ["**46.0%**", "a gap of 8.0", "47.9%", "a gap of 4.2", "(0 to 60), it holds at 32"],
        ),
        ("two-dice", Rules(), ["**11 of the 36**", "8.10", "11.87", "10 in 36"]),
        ("two-dice", Rules(sides=8, bust_face=3), ["**15 of the 64**"]),
        ("averages", Rules(), ["centre is 8.14", "**1.92**", " = 10.54", "*n* × 111.07"]),
        ("loaded-die", Rules(), ["**43.1%**", "**3.4%**", "16 or more 1s", "96.6% with 300"]),
        ("loaded-die", Rules("two-dice", sides=8, bust_face=3), ["the 3 comes up 3 times in 16"]),
        ("solver", Rules(), ["**4/7**", "2/3", "505,000", "heading for 53.1%"]),
    ],
)
def test_skip_shows_the_right_figures(slug, rules, figures):
    text = lesson(slug, rules=rules).click("Skip").unfold(f"deeper-{slug}").reach_charts().text
    assert [figure for figure in figures if figure not in text] == []


def test_a_guess_is_set_beside_the_answer():
    visit = lesson("turns").guess(10).reveal()
    assert "You said: **10**  \nHolding at 10 gets 6.87" in visit.text


def test_each_set_of_rules_keeps_its_own_answers():
    visit = lesson("turns").guess(12).reveal().type("Your turn total", "Too risky")
    visit.type("Goal", 50)
    assert "You said" not in visit.text
    again = lesson("turns", saved=visit.click("Back to classic").storage.texts)
    assert "You said: **12**" in again.text
    assert again.field("Your turn total")["text"] == "Too risky"


def test_predict_again_hides_the_answer_and_keeps_the_writing():
    visit = lesson("risk").click("Skip").type("A friend", "No memory").click("Predict again")
    assert "Exact answer" not in visit.text
    assert visit.click("Skip").field("A friend")["text"] == "No memory"


@pytest.mark.parametrize("rules", [Rules(), Rules("big-pig", 110, 8, 3)], ids=str)
@pytest.mark.parametrize("slug", SLUGS)
def test_the_python_gives_the_figure_on_the_page(slug, rules, capsys):
    visit = lesson(slug, rules=rules, query={"skip": "1"})
    page = visit.to_trials().text
    visit.unfold(f"tools-{slug}")
    assert "as a table" in visit.text
    assert run_snippet(visit, capsys) in page


def run_snippet(visit, capsys):
    code = visit.app.code[0].value
    assert set(re.findall(r"pig\.(\w+)", code)) <= set(pig_core.__all__)
    capsys.readouterr()
    exec(code, {})
    printed = capsys.readouterr().out.strip()
    assert f"this prints {printed}, as on this page" in visit.text
    return printed


def test_each_lesson_points_to_the_next():
    links = [
        lesson(slug, query={"skip": "1"}).app.get("page_link")[-2].proto.page for slug in SLUGS
    ]
    assert links == [*SLUGS[1 : len(COURSE)], "lab", "loaded-die", "our-dice"]


def test_a_goal_too_high_for_a_lesson_can_be_lowered_there():
    expect_notice("250,000 match-ups")
    visit = lesson("thresholds", rules=Rules(goal=500))
    assert "250,000 match-ups" in visit.text
    assert "a race to 200" in visit.click("Use a goal of 200").text


def test_a_game_that_is_too_long_is_offered_a_lower_goal():
    expect_notice(TOO_LONG)
    rules = Rules(goal=40, faces=["out", 2, 3, "out", 5, "wipe"], last_turn=True)
    assert "first to 20 wins" in lesson("winning", rules=rules).click("Use a goal of 20").text


def test_a_guess_out_of_range_is_told_the_range():
    expect_notice("Your guess must be")
    assert "whole number from 1 to 100" in lesson("turns").guess(500).text


def test_a_guess_can_be_dragged():
    visit = lesson("turns").use("guess", 17)
    assert visit.field("Or type it")["text"] == "17"
    assert visit.type("Or type it", " 23").stage["controls"]["guess"]["value"] == 23
    assert "You said: **23**" in visit.click("Lock in").text


def test_predict_again_resets_every_control():
    visit = lesson("thresholds").guess(30).reveal().use("hold", 44).use("start", "You")
    assert list(visit.click("Predict again").guess(12).stage["controls"]) == ["warm-up"]
    controls = visit.to_trials().stage["controls"]
    assert (controls["hold"]["value"], "start" in controls, visit.tally) == (12, False, [])
    visit = lesson("two-dice").guess(3).use("marks", [0, 7]).reveal()
    assert visit.click("Predict again").guess(3).stage["controls"]["marks"]["value"] == []


@pytest.mark.parametrize("slug", SLUGS)
def test_nothing_speaks_of_trials_once_they_are_cleared(slug):
    visit = lesson(slug, query={"skip": "1"}).to_trials().unfold(f"deeper-{slug}").click("Clear")
    assert not re.search(r"\b0 (simulated )?(roll|turn|game|contest)s", visit.reach_charts().text)


@pytest.mark.parametrize("variant", VARIANTS)
def test_predict_again_leaves_other_games_and_attempts_alone(variant):
    attempts = [Attempt("risk", Rules(one), earlier) for one in VARIANTS for earlier in (0, 1)]
    saved = {one.item_name(part): "1" for one in attempts for part in ("guess", "face")}
    visit = lesson("risk", saved=saved, rules=Rules(variant)).reveal()
    gone = saved.keys() - visit.click("Predict again").device.keys()
    assert gone == {Attempt("risk", Rules(variant)).item_name(part) for part in ("guess", "face")}


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(), "**4** jumps of 25 land on 100. That saves a whole turn!"),
        (Rules("big-pig"), "**3** jumps that average 37.5 reach 100."),
        (Rules(sides=2), "**25** jumps of 4 land on 100. That saves 25 turns!"),
    ],
)
def test_the_jumps_are_ones_that_the_dice_can_make(rules, words):
    assert words in lesson("thresholds", rules=rules, query={"skip": "1"}).text


def test_the_first_draft_is_kept_beside_the_revision():
    expect_notice("Write your own idea first")
    visit, model = lesson("risk").click("Skip"), "A model answer"
    assert model not in visit.type("A friend", "The die cannot ").click("Compare").text
    assert model in visit.type("A friend", "It is <luck>").click("Compare").text
    visit.type("A friend", "The die forgets")
    for text in (visit.text, visit.go("notebook").text):
        assert "It is &lt;luck&gt;" in text
    assert "The die forgets" in visit.text


def test_a_wrong_check_says_to_try_again():
    visit = lesson("risk").click("Skip").press("choices", 0).go("notebook")
    assert "Check: try again" in visit.text
    assert "Not checked" not in visit.text


@pytest.mark.parametrize(
    ("item", "old", "answer"),
    [
        (WorkKey("samples", "check").name, "twice as precise", "Four times as many."),
        (
            WorkKey("two-dice", "check", Rules("two-dice")).name,
            "as your score grows",
            "Hold later.",
        ),
    ],
)
def test_the_answer_to_a_replaced_question_stays_with_that_question(item, old, answer):
    visit = Visit(key_named(item).lesson, {"skip": "1"}, **{item: 1})
    assert visit.component("choices")["chosen"] is None
    (new,) = re.findall("<legend>(.*)</legend>", visit.component("choices")["html"])
    notebook = visit.press("choices", 0).go("notebook").text
    assert re.search(f"{old}.*<b>{answer}</b>", notebook)
    assert new in notebook


def test_a_class_opening_a_lesson_together_solves_its_rules_once(monkeypatch):
    rules, gate, settle, solves = Rules(goal=77), Barrier(30), race.fixed_point, []
    monkeypatch.setattr(race, "fixed_point", lambda *args: solves.append(1) or settle(*args))

    def open_it(_):
        gate.wait()
        return winning.LESSON.wording(rules).answer

    with ThreadPoolExecutor(30) as pool:
        solver.solve(Rules())  # the lesson quotes classic Pig too
        solves.clear()
        assert len(set(pool.map(open_it, range(30)))) == 1
    assert len(solves) == 1


def test_students_with_the_same_dice_share_one_simulation(monkeypatch):
    made, real = [], simulation.Dice
    monkeypatch.setattr(simulation, "Dice", lambda *how: made.append(how) or real(*how))
    counts = []
    for _ in range(3):
        visit = lesson("turns", rules=Rules(goal=97, sides=7), query={"skip": "1"})
        counts.append(len(made))
    assert "1,000 simulated turns" in visit.text
    assert counts[0] == counts[-1] > 0
