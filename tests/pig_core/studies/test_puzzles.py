from pig_core import Rules
from pig_core.coach import advice
from pig_core.studies import puzzles


def test_the_puzzles_differ_and_the_usual_threshold_gets_all_but_the_first_wrong():
    found = [puzzle.position for puzzle in puzzles.roll_or_hold(Rules())]
    assert len({at.scores for at in found}) == 4
    assert [advice(Rules(), at).holds for at in found] == [True, False, False, True]
    assert [at.turn_total >= 20 for at in found] == [True, True, True, False]
