"""The maker: a die or a spinner to change by touch, and its game's ending.

A press is the whole draft, so the browser can draw each change at once.
"""

from collections.abc import Callable
from random import random

from pages.invent import picture
from pages.ui.components import kit
from pig_core import Rules, words
from pig_core.invented_die import MAX_FACES, MAX_POINTS, MAX_WEIGHT
from pig_core.invention.project import GOALS, ROUNDS, Draft

DRAWS_AHEAD = 8
LIMITS = {
    "faces": (2, MAX_FACES),
    "points": (1, MAX_POINTS),
    "weight": (1, MAX_WEIGHT),
    "goal": (GOALS[0], GOALS[-1]),
    "rounds": (ROUNDS[0], ROUNDS[-1]),
}
LOOK = {
    "paints": picture.PAINTS,
    "losingPaints": picture.LOSING_PAINTS,
    "mostSlices": picture.MOST_SLICES_DRAWN,
    "marks": (picture.MARK_PER_TURN, picture.SMALLEST_MARK, picture.LARGEST_MARK),
}


def show(draft: Draft, problem: str, on_change: Callable[[Draft], None]) -> None:
    """Draw the maker. `problem` says what stops the draft from being a game."""
    data = {
        "draft": draft,
        "problem": problem,
        "howToWin": words.how_to_win(draft.with_its_ending(Rules())),
        "draws": [random() for _ in range(DRAWS_AHEAD)],  # where the next trial spins stop
        "limits": LIMITS,
        "look": LOOK,
    }
    kit.show_control(__name__, "invention-maker", data, Draft, on_change)
