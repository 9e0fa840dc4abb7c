"""How a student is getting on: who to play next, and whether their choices are getting better."""

from collections.abc import Collection, Sequence
from math import sqrt
from statistics import fmean, variance
from typing import Literal, NamedTuple

from pig_core.table.opponents import LADDER
from pig_core.table.seating import MYSTERY

FEWEST_GAMES = 4  # two halves, each with a spread
SMALLEST_CHANGE = 0.005


def next_opponent(beaten_now: str, beaten_before: Collection[str]) -> str:
    """The next level up. From the top or from off the ladder, the first that is still unbeaten."""
    levels = list(LADDER)
    if beaten_now in levels[:-1]:
        return levels[levels.index(beaten_now) + 1]
    others = [player for player in (*levels, MYSTERY) if player != beaten_now]
    higher = others[-1:] if beaten_now in levels else others
    return next((player for player in higher if player not in beaten_before), others[-1])


class Trend(NamedTuple):
    """The mean cost of a game's choices, in the earlier and the later half of some games."""

    games: int  # in each half
    earlier: float
    later: float
    verdict: Literal["better", "worse", "unclear"]


def trend(costs: Sequence[float]) -> Trend | None:
    """A change counts once it is more than its standard error. `costs` are oldest first."""
    if len(costs) < FEWEST_GAMES:
        return None
    half = len(costs) // 2
    earlier, later = costs[-2 * half : -half], costs[-half:]
    gain, noise = fmean(earlier) - fmean(later), sqrt((variance(earlier) + variance(later)) / half)
    if abs(gain) <= max(noise, SMALLEST_CHANGE):
        return Trend(half, fmean(earlier), fmean(later), "unclear")
    return Trend(half, fmean(earlier), fmean(later), "better" if gain > 0 else "worse")
