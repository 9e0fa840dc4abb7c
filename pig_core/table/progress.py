"""A student's progress: who to play next, and whether their choices are getting better."""

from collections.abc import Collection, Sequence
from math import sqrt
from statistics import fmean, variance
from typing import Literal, NamedTuple

from pig_core import coach
from pig_core.errors import TooLargeError
from pig_core.game import Game
from pig_core.table.opponents import LADDER
from pig_core.table.seating import MYSTERY

FEWEST_GAMES = 4  # two halves, each with a spread
SMALLEST_CHANGE = 0.005
FALSE_ALARMS = 0.05


def next_opponent(beaten_now: str, beaten_before: Collection[str]) -> str:
    """The next level up, and then Mystery. From off the ladder, the first level still unbeaten."""
    levels = list(LADDER)
    if beaten_now in levels:
        return [*levels, MYSTERY][levels.index(beaten_now) + 1]
    return next((level for level in levels if level not in beaten_before), levels[-1])


def review_if_solved(game: Game) -> coach.Review | None:
    """The coach's review, unless the game is too long, or its scores too high, to solve."""
    try:
        return coach.review(game)
    except TooLargeError:
        return None


class Trend(NamedTuple):
    """The mean cost of a game's choices, in the earlier and the later half of some games."""

    games: int  # in each half
    earlier: float
    later: float
    way: Literal["better", "worse", "same"]
    clear: bool  # luck alone would seldom make so large a change


def trend(costs: Sequence[float]) -> Trend | None:
    """Student's t-test on the two halves. `costs` are oldest first."""
    if len(costs) < FEWEST_GAMES:
        return None
    from scipy.special import stdtrit  # slow to import, and needed only here

    half = len(costs) // 2
    earlier, later = costs[-2 * half : -half], costs[-half:]
    gain, noise = fmean(earlier) - fmean(later), sqrt((variance(earlier) + variance(later)) / half)
    if abs(gain) <= SMALLEST_CHANGE:
        return Trend(half, fmean(earlier), fmean(later), "same", clear=False)
    clear = abs(gain) > noise * float(stdtrit(2 * half - 2, 1 - FALSE_ALARMS / 2))
    return Trend(half, fmean(earlier), fmean(later), "better" if gain > 0 else "worse", clear)
