"""What every computer level must do. Made-up ones, last on the ladder, show that any may join."""

import pytest
from hypothesis import HealthCheck, given, settings

import pig_core as pig
from pages.lessons.thresholds.match_up import STARTS
from pages.ui import characters
from pages.ui.characters import habits, remarks
from pages.ui.race import commentary
from pig_core import Rules
from pig_core.studies import tournament
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER, Chase, Level, strength
from pig_core.table.seating import PLAYERS, Seat, Table
from pig_core.words import percent
from tests.pages.driver import Visit
from tests.pages.lessons.test_lessons import run_snippet
from tests.pages.play.player import cards
from tests.pig_core import oracle
from tests.sweeps import sweep

MADE_UP = {
    "hare": Level("Hare", lambda _: Chase(12, 3)),  # a class that `pig_core` does not export
    "crow": Level("Crow", lambda _: pig.parse_rule("turn_total > 15 or rolls > 3")),
    "wolf": Level("Wolf", lambda _: pig.BestReply(pig.RollTimes(2))),
}
SHORT = Rules(goal=50)


@pytest.fixture(params=[*LADDER, *MADE_UP])
def level(request, monkeypatch):
    if made_up := MADE_UP.get(key := request.param):
        monkeypatch.setitem(LADDER, key, made_up)
        monkeypatch.setitem(PLAYERS, key, made_up.name)
    return key


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(rules=oracle.rules(max_goal=25, max_sides=20))
def test_it_plays_any_rules_and_explains_itself(level, rules):
    match = Match(rules, Table((Seat(level),) * 3), 1)
    assert habits.habit(rules, Seat(level)).endswith(".")
    while match.game.winner is None and len(match.throws) < 30:
        match = match.computer_move()
        move = match.game.moves[-1]
        if move.ends_turn:
            assert remarks.remark(match).seat == move.seat
        if move.held:
            assert move.before.turn_total > 0
            assert commentary.hold_reason(match, move).endswith(".")


def test_it_is_offered_with_its_strength_and_stars_to_match(level):
    strengths = {key: strength(SHORT, one.strategy_for(SHORT)) for key, one in LADDER.items()}
    visit = Visit("play", {"opponent": level, "goal": "50"}, **{"exact-strengths": True})
    player, card = list(cards(visit).items())[visit.component("choices")["chosen"]]
    assert player == level
    assert card.startswith(LADDER[level].name)
    assert card.endswith(f"Strength {percent(strengths[level])}")
    assert card.count("★") == 1 + sorted(strengths, key=strengths.get).index(level)


@pytest.mark.parametrize("start", sweep(["turns", "them"], sample=["turns"]))
def test_the_python_plays_it_as_the_page_does(level, start, capsys):
    visit = Visit("thresholds", {"skip": "1"}, rules=SHORT).unfold("tools-thresholds")
    visit.use("against", characters.title(level)).use("start", STARTS[start])
    assert f"won {run_snippet(visit, capsys)} of 1,000" in visit.text


def test_the_lab_judges_a_strategy_against_it(level, monkeypatch):
    uncached = tournament._race_report.__wrapped__  # the cache knows the usual ladder
    monkeypatch.setattr(tournament, "_race_report", uncached)
    table = Visit("lab", rules=Rules(goal=20)).text.partition("lab-levels")[2]
    assert LADDER[level].name in table
