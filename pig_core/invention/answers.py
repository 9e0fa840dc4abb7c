"""The exact answers about an invented game, for its inventor, their report and their teacher."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from cachetools.func import lru_cache

from pig_core import chances
from pig_core.cache import costly
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.exact import expected_value
from pig_core.invention import sums
from pig_core.invention.fairness import Fairness, fairness
from pig_core.practice import Question
from pig_core.rules import MAX_GOAL, Rules
from pig_core.solver import Optimal
from pig_core.strategies import HoldAt

T = TypeVar("T")

TIMID, GREEDY = 0.3, 3  # a careless player's threshold, as a multiple of a good one
SKILL_LEVELS = {0.55: "Hardly at all", 0.65: "A little", 0.75: "Quite a lot", 2: "A lot"}
UNSOLVED = (TooLargeError, UnsuitableRulesError)


class BestThreshold(NamedTuple):
    """The threshold that banks most points per turn, from a score of 0 and with no goal."""

    hold_at: int
    ties: tuple[int, ...]  # all that do as well, including itself
    points: float | None  # per turn, unless the threshold is too high to work that out


class Skill(NamedTuple):
    """Perfect play against a careless player, taking turns to start."""

    careless: int  # the threshold at which that player always holds
    wins: float  # the perfect player's share of the games

    @property
    def matters(self) -> str:
        """How much skill matters, in a word or two."""
        return next(words for below, words in SKILL_LEVELS.items() if self.wins < below)


class Answers(NamedTuple):
    """A game's exact answers. Each is worked out when it is first read, and is then cached.

    `risk`, `worth` and `threshold` need no solve. `fairness` needs one, and `rounds` and `skill`
    each need about one more. Those three are None for a game that is too long or too large.
    """

    rules: Rules

    @property
    def risk(self) -> Question:
        """The probability of a pig out. Its `answer` is a fraction."""
        return sums.risk_question(self.rules)

    @property
    def worth(self) -> Question:
        """The mean points of one roll. Its `answer` is a fraction."""
        return sums.worth_question(self.rules)

    @property
    def threshold(self) -> BestThreshold:
        return _best_threshold(expected_value.turn_alone(self.rules))

    @property
    def fairness(self) -> Fairness | None:
        return self._if_solved(fairness)

    @property
    def rounds(self) -> float | None:
        """The mean length of a game between perfect players. A round is a turn each."""
        return self.rules.rounds or self._if_solved(_mean_rounds)

    @property
    def skill(self) -> Skill | None:
        return self._if_solved(_skill)

    @property
    def refusal(self) -> str:
        """Why there is no `fairness` and what to change, or an empty string."""
        try:
            fairness(self.rules)
        except UNSOLVED as error:
            return str(error)
        return ""

    def _if_solved(self, work_out: Callable[[Rules], T]) -> T | None:
        try:
            return work_out(self.rules)
        except UNSOLVED:
            return None


@lru_cache(256)
def _best_threshold(rules: Rules) -> BestThreshold:
    best = expected_value.balance_point(rules)
    if best > MAX_GOAL:
        return BestThreshold(best, (best,), None)
    points = expected_value.mean_turns(rules, best)[best]
    return BestThreshold(best, tuple(expected_value.best_for_points(rules)), points)


@costly("exact", 512)
def _mean_rounds(rules: Rules) -> float:
    return chances.mean_rounds(rules, [Optimal(), Optimal()])


@costly("exact", 512)
def _skill(rules: Rules) -> Skill:
    careless = careless_threshold(rules)
    return Skill(careless, chances.win_rate(rules, Optimal(), HoldAt(careless)))


def careless_threshold(rules: Rules) -> int:
    """A threshold that is far too low, or far too high if one roll is the best that there is."""
    least = min(rules.odds.gains)
    if expected_value.usual_threshold(rules) > least:
        return expected_value.times_usual(rules, TIMID)
    return int(min(GREEDY * max(rules.odds.gains), rules.ending.goal))
