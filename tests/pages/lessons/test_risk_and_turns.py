"""What a student must do in The risk and in What a turn is worth, and what they are shown."""

import re

import pig_core as pig
from pig_core import HoldAt, Rules
from tests.pages.lessons.test_stages import SEED, csv_rows, experiment

REVEAL = "Show the exact answer"


def test_the_risk_needs_a_test_of_the_rolls_after_a_streak():
    assert REVEAL not in experiment("risk").click("All ").buttons
    visit = experiment("risk").use("view", "After 5 safe rolls").click("+1,000")
    assert visit.stage["goal"]["count"] == f"{sum(visit.tally)} of 500"
    assert REVEAL not in visit.buttons
    assert REVEAL in visit.click("+1,000").buttons


def test_the_risk_compares_the_two_views_and_then_the_two_probabilities():
    visit = experiment("risk").reach_goal()
    every = [out for *_, out in csv_rows(visit, "risk")]
    outs, counted = visit.tally[0], sum(visit.tally)
    assert visit.stage["picture"]["comparison"] == [
        f"Every roll: {100 * sum(every) / len(every):.0f} in 100 pig out",
        f"After 5 safe: {100 * outs / counted:.0f} in 100 pig out",
    ]
    assert not re.search("probability|independent|outcome", visit.text)
    assert visit.click(REVEAL).stage["picture"]["comparison"] == [
        f"experimental: {outs}/{counted} ≈ {round(outs / counted, 3)}",
        "theoretical: 1/6 ≈ 0.167",
    ]


def test_turns_needs_drags_and_an_average_near_the_best():
    averages = {n: pig.simulate_turns(Rules(), HoldAt(n), 1000, SEED).mean() for n in range(1, 41)}
    best = max(averages, key=averages.get)
    assert REVEAL not in experiment("turns", guess=best).click("+1,000").buttons

    drags = [{"control": "hold", "value": hold} for hold in (3, 4, 5)]
    visit = experiment("turns", guess=2).click("+1,000").press("stage", *drags)
    assert visit.stage["picture"]["tried"] == [2, 3, 4, 5]
    target = float(re.search(r"average of ([\d.]+)", visit.stage["goal"]["words"])[1])
    assert 0.95 * averages[best] < target < averages[best]
    assert REVEAL not in visit.buttons
    assert "expected value" in visit.use("hold", best).click(REVEAL).text


def test_a_drag_with_no_turns_to_show_is_not_a_try():
    visit = experiment("turns", guess=2).use("hold", 9).use("hold", 12)
    assert visit.stage["picture"]["tried"] == []
    assert visit.click("+10").stage["picture"]["tried"] == [12]
