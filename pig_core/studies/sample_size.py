"""Short contests between two close thresholds, and how many games it takes to tell them apart."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_core.cache import costly
from pig_core.chances import win_curve, win_rate
from pig_core.distribution import Distribution
from pig_core.errors import UnsuitableRulesError
from pig_core.exact.expected_value import best_of, times_usual, usual_threshold
from pig_core.exact.thresholds import require_match_ups
from pig_core.rules import Rules, require_classic_race
from pig_core.strategies import HoldAt
from pig_core.studies.experiments import games_in_budget, games_won
from pig_core.turns import Floats

GAMES = 10  # in a contest, unless it is made longer
MOST_GAMES = 1_000_000  # in all the contests of an experiment
FARTHER = (0.75, 2, 0.5, 0.25)  # other rivals, as multiples of the usual threshold
SMALL_EDGE = 0.01  # the edge to look for, if the usual threshold cannot be beaten by much
SURE = 0.95


class Rivals(NamedTuple):
    """Two thresholds, with the stronger one's chances of winning a game."""

    stronger: int
    weaker: int
    starting: float
    second: float

    @property
    def chance(self) -> float:
        return (self.starting + self.second) / 2

    def wins(self, games: int) -> Distribution:
        """The games that the stronger one wins, out of an even number with the start swapped."""
        both = np.convolve(_binomial(games // 2, self.starting), _binomial(games // 2, self.second))
        return Distribution(dict(enumerate(both.tolist())))

    def upset(self, games: int) -> float:
        """The chance that the weaker one wins more than half of an even number of games."""
        half = games // 2
        starting, second = _binomial(half, self.starting), _binomial(half, self.second)
        return float(starting[:half] @ second.cumsum()[:half][::-1])

    def games_to_be_sure(self) -> int:
        """The number of games, to two figures, that put the stronger one ahead 19 times in 20."""
        variance = sum(chance * (1 - chance) for chance in (self.starting, self.second)) / 2
        games = variance * (NormalDist().inv_cdf(SURE) / (self.chance - 0.5)) ** 2
        return max(2, round(float(f"{games:.2g}")))


def _binomial(trials: int, chance: float) -> Floats:
    chance = min(max(chance, 1e-300), 1 - 1e-16)
    hits = np.arange(trials + 1)
    log_ways = np.append(0, np.log(hits[:0:-1] / hits[1:]).cumsum())
    chances: Floats = np.exp(log_ways + hits * np.log(chance) + hits[::-1] * np.log1p(-chance))
    return chances


def by_luck(wins: int, games: int) -> float:
    """The chance of winning at least this many games, if each is as likely to go either way."""
    return float(_binomial(games, 0.5)[wins:].sum())


@costly("exact", 16)
def rivals(rules: Rules) -> Rivals:
    """The usual threshold and the one that beats it most, or else one that it narrowly beats."""
    require_classic_race(rules, "A contest")
    require_match_ups(rules)
    usual = usual_threshold(rules)
    curve = win_curve(rules, HoldAt(usual))
    pair = best_of(curve)[0], usual
    if curve[pair[0]] < 0.5 + SMALL_EDGE / 2:
        beaten = [one for one, chance in curve.items() if chance < 0.5 - SMALL_EDGE / 2]
        if not beaten:
            raise UnsuitableRulesError(
                "With these rules every threshold plays about as well as any other, so there is "
                "nothing to tell apart. Try a higher goal."
            )
        pair = usual, min(beaten, key=lambda one: abs(0.5 - SMALL_EDGE - curve[one]))
    return _rivals(rules, *pair)


def _rivals(rules: Rules, stronger: int, weaker: int) -> Rivals:
    seats = HoldAt(stronger), HoldAt(weaker)
    return Rivals(stronger, weaker, win_rate(rules, *seats, "me"), win_rate(rules, *seats, "them"))


@costly("exact", 16)
def pairs(rules: Rules) -> dict[int, Rivals]:
    """`rivals`, and the stronger of them against ever weaker thresholds: each by the weaker."""
    close, weaker = rivals(rules), {times_usual(rules, times) for times in FARTHER}
    others = sorted((_rivals(rules, close.stronger, one) for one in weaker), key=lambda p: p.chance)
    playable = (p for p in others if p.chance > close.chance and most_contests(rules, p, GAMES))
    return {pair.weaker: pair for pair in (close, *playable)}


def most_contests(rules: Rules, pair: Rivals, games: int) -> int:
    """The most contests to play. They are all of an experiment's games, so get a larger budget."""
    return min(4 * games_in_budget(rules, pair.stronger, HoldAt(pair.weaker)), MOST_GAMES) // games


def play_contests(
    rules: Rules, pair: Rivals, games: int, contests: int, seed: int
) -> NDArray[np.bool_]:
    """Whether the stronger threshold won, by `[contest, game]`."""
    won = games_won(rules, pair.stronger, HoldAt(pair.weaker), "turns", contests * games, seed)
    return won.reshape(contests, games)
