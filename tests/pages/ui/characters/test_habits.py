import pytest

from pages.ui.characters import habits
from pig_core import HoldAt, Optimal, Rules
from pig_core.strategies import Situation
from pig_core.table.opponents import tuned
from pig_core.table.seating import CUSTOM, MYSTERY, Seat

RULES = Rules()


@pytest.mark.parametrize(
    ("player", "strategy", "position", "said"),
    [
        (CUSTOM, tuned(15, 5), (10, 40, 31), "I was 30 behind, so I aimed for 30. I had 31."),
        (CUSTOM, tuned(15, 5), (70, 40, 16), "I was 30 ahead, so I aimed for 15. I had 16."),
        (CUSTOM, tuned(15, 0), (10, 40, 17), "I always stop at 15 or more, and I had 17."),
        (MYSTERY, HoldAt(15), (10, 40, 17), "I had 17, and that was enough for me."),
        ("owl", Optimal(), (41, 49, 22), "holding wins 60.2%"),
        ("owl", Optimal(), (92, 0, 8), "wins the game"),
    ],
)
def test_a_computer_says_why_it_held(player, strategy, position, said):
    assert said in habits.why_it_held(player, strategy, Situation(RULES, *position, 5))


def test_owl_says_when_it_is_not_perfect():
    assert habits.habit(RULES, Seat("owl")).startswith("Perfect: ")
    assert habits.habit(Rules(goal=201), Seat("owl")).endswith("copies Fox.")
