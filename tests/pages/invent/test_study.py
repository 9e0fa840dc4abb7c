"""Steps 2 to 4: predict and calculate, watch, and make it fair."""

from dataclasses import replace

import pytest

from pig_core.invention.project import Draft
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.invent.inventor import TINY, answer, begin, make, predict, study, tap

WHY = "<strong>Why is your game"
HOW = "<strong>How can you make it fair?"
ENDINGS = ("Last turn", "Rounds", "First to the goal")


def saved(visit, part):
    return next(visit.saved(name) for name in visit.work if name.endswith(f"-{part}"))


def at_the_meter(draft, visit=None):
    """Step 4, by the quickest way."""
    visit = predict(begin(visit, draft=draft))
    answer(visit, "0.987").click("See the working").click("Next question")
    answer(visit, "98.7").click("See the working").click("Next")
    return visit.click("All 1,000").click("Show the exact answer").click("Next")


def try_every_ending(visit):
    for ending in ENDINGS:
        visit.use("ending", ending)
    return visit


def test_a_sum_gives_a_reply_a_hint_and_at_last_its_working_and_keeps_every_try():
    visit = begin().click("Next")
    expect_notice("Choose an answer first")
    visit.click("Lock in").press("choices", 2).click("Lock in")
    assert "Use digits" in answer(visit, "a pig").component("card")["problem"]
    assert "Use their sizes" in answer(visit, "1/3").component("card")["reply"]
    assert answer(visit, "a pig").component("card")["reply"] == ""
    reply = visit.click("Give me a hint").component("card")["reply"]
    assert "How many equal slices" in reply
    assert "1/4" not in reply
    card = answer(answer(visit, "75%"), "0.9").component("card")
    assert card["isOver"]
    assert "1 in 4" in card["reply"]
    answer(visit, "1/4")
    assert (saved(visit, "prediction"), saved(visit, "tries")) == ("second", ["1/3", "75%", "0.9"])


def test_another_die_has_fresh_tries_only_at_a_sum_with_another_answer():
    visit = answer(predict(begin()), "1/2").click("See the working").click("Next question")
    answer(visit, "9")
    predict(make(tap(visit, "Make it"), replace(TINY, faces=(5, 2, "out"))))
    assert "Question 2 of 2" in visit.text
    assert visit.component("card")["typed"] == "9"
    predict(make(tap(visit, "Make it"), replace(TINY, faces=("out", 2, 6))))
    assert "Question 2 of 2" in visit.text
    assert visit.component("card")["typed"] == ""


def test_a_risk_that_counts_wipes_is_labelled_so():
    visit = predict(begin(draft=replace(TINY, faces=("out", 5, "wipe"))))
    assert "pig out or a wipe:" in answer(visit, "1/2").click("Next question").text


def test_the_exact_answer_waits_for_a_thousand_games_which_are_the_same_next_day():
    visit = predict(begin())
    answer(answer(visit, "25%").click("Next question"), "9/4").click("Next")
    visit.click("+1 game", "+10")
    assert (sum(visit.tally), visit.stage["picture"]["exact"]) == (11, None)
    assert "Show the exact answer" not in visit.buttons
    tally = visit.click("All 1,000", "+10").tally
    assert sum(tally) == 1000
    again = Visit("invent", saved=visit.device).click("Show the exact answer")
    assert again.tally == tally
    assert again.stage["picture"]["exact"]["wasRight"]
    assert "At 9" in again.text


def test_a_game_is_made_fair_and_explained():
    visit = study(begin()).click("Next")
    assert "overshoots" not in visit.text
    assert "overshoots" in visit.use("ending", "Last turn").text
    assert "At this length, no ending is fair" in visit.use("ending", "Rounds").text
    readings = visit.use("ending", "First to the goal").stage["picture"]["readings"]
    assert visit.field(HOW)["text"] == ""
    best = min(range(len(readings)), key=lambda start: abs(readings[start]["chance"] - 0.5))
    visit.use("start", best).type(WHY, "At first, my game is fair because")
    assert "Next: Play and share →" not in visit.buttons
    assert "Next: Play and share →" in visit.type(WHY, "The second player gets points.").buttons
    assert saved(visit, "fix")["head_start"] == best
    assert "Next: Play and share →" not in visit.use("start", 0).buttons
    assert visit.field(HOW)["text"] == "The second player gets points."


def test_a_goal_that_is_too_long_to_solve_says_so_and_loses_nothing():
    visit = at_the_meter(Draft(("out", 1), (1, 1), goal=10)).use("start", 1)
    stage = visit.use("length", "200 points").stage
    assert "too long to solve" in stage["note"]
    assert stage["picture"]["readings"] == []
    try_every_ending(visit)
    assert visit.use("length", "10 points").stage["controls"]["start"]["value"] == 1


def test_a_game_that_cannot_be_fair_is_done_when_it_is_as_near_as_it_gets():
    visit = try_every_ending(at_the_meter(Draft(("out", 4, 4), (1, 1, 1), goal=8)))
    assert visit.stage["goal"]["words"] == "Get the needle as near as you can"
    assert "The nearest is 5 rounds" in visit.use("start", 4).stage["note"]
    assert "good enough" in visit.use("ending", "Rounds").stage["note"]
    assert "Next: Play and share →" in visit.type(WHY, "One roll is a big jump.").buttons


@pytest.mark.slow
def test_there_is_no_slider_where_no_head_start_can_be_worked_out():
    stage = at_the_meter(Draft(("out", 10, 20, 50, "wipe"), (1,) * 5, ending="rounds")).stage
    assert list(stage["controls"]) == ["ending", "length"]
    assert "a head start is too much to work out" in stage["note"]
    assert len(stage["picture"]["readings"]) == 1
