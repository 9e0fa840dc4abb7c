"""Which threshold wins: the warm-up, the hunt, the whole curve and its bumps."""

import pytest

import pig_core as pig
from pig_core import HoldAt, Rules
from pig_core.chances import win_rate
from pig_core.classroom.work_key import WorkKey
from tests.pages.driver import Visit
from tests.pages.lessons.test_stages import EACH_GAME, csv_rows, experiment, watched

REVEAL = "Show the exact answer"


def exact_rates(stage):
    return {hold: rate for hold, _, rate in stage["picture"]["exact"]}


def test_it_opens_with_one_slider_and_a_friend_who_can_be_beaten_by_a_lot():
    visit = Visit("thresholds").guess(25)
    picture, controls = visit.stage["picture"], visit.stage["controls"]
    assert (list(controls), controls["warm-up"]["value"]) == (["warm-up"], 5)
    assert (picture["theirs"], picture["wins"]["5"], picture["target"]) == (5, 50, 90)
    assert picture["wins"]["15"] == round(100 * win_rate(Rules(), HoldAt(15), HoldAt(5)))
    assert "Next friend" not in visit.use("warm-up", 60).buttons
    assert "Next friend" in visit.use("warm-up", 15).use("warm-up", 60).buttons
    assert "Next friend" in Visit("thresholds", saved=visit.device).buttons


def test_the_harder_friend_comes_with_no_menu_and_needs_games_and_tries():
    visit = experiment("thresholds", guess=15)
    assert list(visit.stage["controls"]) == ["hold", "add-1", "add-10", "add-100", "add-1000"]
    assert "holds at 20" in visit.stage["task"]
    visit.use("hold", 70).click("+1,000").use("hold", 30).use("hold", 10)
    assert [hold for hold, *_ in visit.tally] == [10, 30, 70]
    assert REVEAL not in visit.buttons
    assert {REVEAL, "All 100,000"} <= set(visit.use("hold", 40).buttons)
    assert (visit.stage["picture"]["exact"], visit.stage["picture"]["heading"]) == ([], None)
    assert {"against", "start", "view"} <= set(visit.click(REVEAL).stage["controls"])


def test_rules_in_which_nobody_is_easy_to_beat_have_no_warm_up():
    visit = Visit("thresholds", rules=Rules("pig", 2, 2, 2)).guess(1)
    assert "hold" in visit.stage["controls"]
    assert visit.reveal().stage["controls"]["view"]["options"] == ["Whole curve", "Close-up"]


def test_games_and_an_opponent_from_before_the_warm_up_are_shown_as_they_were():
    saved = {"guess": 15, "trials": {"seed": 3, "count": 100}, "theirs": 30, "threshold": 22}
    visit = Visit("thresholds", **{WorkKey("thresholds", p).name: v for p, v in saved.items()})
    seats = [HoldAt(22), HoldAt(30)]
    games = pig.simulate_games(Rules(), seats, 100, 3 * 1001 + 22, take_turns=True)
    assert [one[:3] for one in visit.tally] == [[22, games.wins[0], 100]]
    assert "against" in visit.stage["controls"]


def test_a_teachers_link_has_the_slider_the_best_rate_and_the_opponents_at_once():
    visit = Visit("thresholds", {"skip": "1"})
    assert visit.stage["controls"]["hold"]["label"] == "Hold at"
    assert visit.stage["picture"]["heading"] == "★ Best: hold at 25, 51.2%"
    rates = exact_rates(visit.stage)
    assert (len(rates), rates[25], rates[22]) == (100, "51.2%", "48.3%")
    assert exact_rates(visit.use("against", "Holds at 25").stage)[20] == "48.8%"
    rates = exact_rates(visit.use("against", "🦉 Owl").stage)
    assert (rates[20], rates[25]) == ("46.0%", "47.9%")
    assert list(visit.use("view", "Warm-up").stage["controls"]) == ["warm-up", "view"]


@EACH_GAME
@pytest.mark.parametrize("start", ["turns", "me", "them"])
def test_the_watched_races_are_those_in_the_csv(rules, start):
    key = WorkKey("thresholds", "start", rules).name
    saved = {WorkKey("thresholds", "warmed-up", rules).name: True, key: start, "class-seed": 5}
    visit = Visit("thresholds", rules=rules, **saved).guess(14)
    races = watched(visit.press("stage", *[{"control": "add-10"}] * 9).click("+1 ").click("+10"))
    assert [race["won"] for race in races] == [w for *_, w in csv_rows(visit, "thresholds")[91:]]
    starters = {race["turns"][0][0] for race in races}
    assert starters == {"turns": {0, 1}, "me": {0}, "them": {1}}[start]


def test_the_close_up_follows_who_starts():
    visit = Visit("thresholds").click("Skip").use("view", "Close-up").use("start", "You")
    rates = exact_rates(visit.stage)
    assert (rates[25], len(rates) < 30) == ("54.3%", True)


@pytest.mark.parametrize(
    ("rules", "peaks"), [(Rules(), {20: 5, 25: 4, 33: 3}), (Rules("two-dice"), {18: 5, 23: 4})]
)
def test_the_bumps_are_marked_at_their_tops(rules, peaks):
    bumps = Visit("thresholds", {"skip": "1"}, rules=rules).stages[1]["picture"]
    for top, jumps in peaks.items():
        assert (bumps["tops"][str(top)], bumps["jumps"][str(top)][0]) == (f"{jumps} jumps", jumps)


def test_a_curve_with_one_hump_promises_no_bumps():
    visit = Visit("thresholds", {"skip": "1"}, rules=Rules(goal=20))
    assert "bump" not in visit.text
    assert visit.stages[1]["picture"]["tops"] == {}
