import pytest

from pages.lessons import LESSONS
from pig_core import Rules
from tests.screens.driver import Visit

SLUGS = [lesson.slug for lesson in LESSONS]
ODD_RULES = [
    Rules("two-dice", 50),
    Rules("big-pig", 30, 20, 8),
    Rules("pig", 2, 2, 2),
    Rules("pig", 25, 2, 2),
    Rules("two-dice", 12, 2, 1),
    Rules("pig", 1000, 20, 11),
]


def lesson(slug, **options):
    return Visit(f"lessons/{slug}", **options)


def guess(visit, value):
    (visit.app.main.radio or [visit.widget("number_input", "Which")])[0].set_value(value)
    return visit.click("Lock in")


@pytest.mark.parametrize("slug", SLUGS)
def test_a_lesson_opens_a_step_at_a_time(slug):
    visit = lesson(slug)
    assert [one.value for one in visit.app.header] == ["Predict"]
    assert not visit.charts
    assert [one.value for one in visit.click("Lock in").app.header] == ["Predict"]

    guess(visit, 1).click("+1 ")
    assert [one.value for one in visit.app.header] == ["Predict", "Experiment"]
    assert visit.charts
    assert not any(
        trace["name"] == "Exact" and trace["x"]
        for chart in visit.charts
        for trace in chart["data"]
        if "name" in trace
    )

    visit.click("All 100,000").click("Show the exact answer")
    assert [one.value for one in visit.app.header][2:] == ["Exact answer", "Explain"]
    assert "100,000" in visit.text
    before = visit.charts[0]
    assert visit.click("Fresh dice").charts[0] != before


@pytest.mark.parametrize("rules", ODD_RULES, ids=str)
@pytest.mark.parametrize("slug", SLUGS)
def test_every_lesson_follows_any_rules(slug, rules):
    visit = lesson(slug, rules=rules, query={"skip": "1"})
    if "too many positions to work out" in visit.text:
        assert rules.goal > 200
        return
    assert "Explain" in visit.text
    for choice in range(3):
        visit.app.main.radio[-1].set_value(choice)
        visit.run()
    for classic in ("1 in 6", "8.14", "51.2%", "holds at 20"):
        assert classic not in visit.text


@pytest.mark.parametrize(
    ("slug", "rules", "figures"),
    [
        ("risk", Rules(), ["**1 in 6** (16.7%)", "5 rolls 40.2%"]),
        ("risk", Rules("two-dice"), ["**11 in 36** (30.6%)"]),
        ("turns", Rules(), ["**20 or 21**", "8.14 points", "balance at 20", "in 62.5% of turns"]),
        ("turns", Rules("big-pig"), ["**27**", "11.87 points"]),
        ("turns", Rules(sides=8), ["**35 or 36**", "13.90 points"]),
        ("thresholds", Rules(), ["**25** wins most: **51.2%**", "starts wins 53.5%"]),
    ],
)
def test_skip_shows_the_right_figures(slug, rules, figures):
    text = lesson(slug, rules=rules).click("Skip").text
    assert [figure for figure in figures if figure not in text] == []


def test_the_slider_is_given_every_exact_win_rate():
    visit = lesson("thresholds").click("Skip")

    def at(threshold):
        return visit.component("slider")["stops"][threshold - 1][0]

    assert (len(visit.component("slider")["stops"]), at(25), at(22)) == (100, "51.2%", "48.3%")
    visit.set("radio", "Who starts", "me")
    assert at(25) == "54.3%"
    visit.set("radio", "Who starts", "turns").set("slider", "Opponent holds at", 25)
    assert at(20) == "48.8%"
    visit.set("selectbox", "Play against", "owl")
    assert (at(20), at(25)) == ("46.0%", "47.9%")


def test_a_guess_is_set_beside_the_answer():
    visit = guess(lesson("turns"), 10).click("Skip")
    assert "You said: **10**  \nHolding at 10 averages 6.87" in visit.text


def test_each_set_of_rules_keeps_its_own_answers():
    visit = guess(lesson("turns"), 12).click("Skip").set("text_area", "Why", "Too risky")
    visit.set("number_input", "Goal", 50)
    assert "You said" not in visit.text
    again = lesson("turns", saved=visit.click("Back to classic").store.texts)
    assert "You said: **12**" in again.text
    assert again.app.text_area[0].value == "Too risky"


def test_predict_again_hides_the_answer_and_keeps_the_writing():
    visit = (
        lesson("risk")
        .click("Skip")
        .set("text_area", "A friend", "No memory")
        .click("Predict again")
    )
    assert "Exact answer" not in visit.text
    assert visit.click("Skip").app.text_area[0].value == "No memory"
