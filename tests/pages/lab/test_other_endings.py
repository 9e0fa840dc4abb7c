"""The lab and the class's tournament, under a last turn, rounds and invented dice."""

import pytest

from pages.live_class.slides import tournament
from pages.ui.server.rooms import rooms
from pig_core import Rules
from pig_core.rule_words.recipes import NamedRule, Recipe
from pig_core.simulation import Turn
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.lab.test_watch import to_the_end
from tests.pages.live_class.classroom import classroom
from tests.sweeps import sweep

ROUNDS = Rules(rounds=2)
GAMES = [
    ROUNDS,
    Rules(goal=30, last_turn=True, head_start=3),
    Rules(goal=30, head_start=3, faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1]),
    Rules(rounds=3, faces=["out", 2, 3, 4, 5, "out"]),
]


@pytest.mark.parametrize("rules", sweep(GAMES, sample=[ROUNDS]), ids=str)
def test_a_strategy_is_built_rated_entered_in_a_round_robin_and_watched(rules):
    saved = {"lab-recipe": Recipe(9, race=5), "strategies": [NamedRule("Nine", "hold at 9")]}
    visit = Visit("lab", rules=rules, **saved).click("Run the round robin")
    assert "Average win rate" in visit.text
    assert ("A draw counts as half a win" in visit.text) == rules.ending.can_tie
    assert ("goal" in visit.text) != bool(rules.rounds)
    maps = [fold for fold in visit.app.expander if "different from Owl" in fold.label]
    assert bool(maps) != rules.ending.can_tie
    to_the_end(visit.click("Watch it play"))
    assert "of 1 game" in visit.text
    assert "In the long run" in visit.text


def test_under_rounds_the_sliders_cannot_both_be_off():
    expect_notice("With both off")
    visit = Visit("lab", rules=ROUNDS, **{"lab-recipe": Recipe(0)})
    assert "Save" not in visit.buttons
    assert "against Owl" in visit.set("slider", "Or after", 3).text


@pytest.mark.slow
def test_a_game_too_long_to_solve_says_what_to_change_and_can_still_be_watched():
    expect_notice("too many possible scores.*no win rates")
    visit = Visit("lab", rules=Rules("two-dice", rounds=20))
    assert "Average points in a first turn" in [one.label for one in visit.app.metric]
    assert "In the long run" not in visit.click("Watch it play").text


@pytest.mark.slow
def test_a_drawn_final_has_no_goal_and_gives_two_gold_medals(monkeypatch):
    turns = [Turn(0, 6, 6, False), Turn(1, 6, 6, False), Turn(0, 4, 6, True), Turn(1, 0, 6, True)]
    monkeypatch.setattr(tournament, "play_final", lambda *_: ([1, 0], turns))
    teacher, ann = classroom(rules=ROUNDS)
    students = [ann, teacher.student()]
    teacher.send("lab")
    for student, hold in zip(students, (5, 10), strict=True):
        student.run().go("lab").set("slider", "Hold at", hold).click("Enter the class")
    assert "A draw!" in teacher.slide("final").click("Play the final").text
    assert [one.place for one in rooms().marks.tournament(teacher.key).placings] == [1, 1]
    podium = teacher.slide("podium").text
    assert ("🥇" in podium, "🥈" in podium, "stronger strategy" in podium) == (True, False, False)
    assert "joint 1st" in ann.run().text
