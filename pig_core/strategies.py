"""Strategies: when to hold. One definition serves a game, a simulation and the solver."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from pig_core.endings import Count, Decision
from pig_core.errors import InputError, PigError, whole_number
from pig_core.rules import MAX_GOAL, Rules

MAX_PLAYERS = 10


class Situation(NamedTuple):
    """The state that a player can see. With several opponents, `opponent` is their best score."""

    rules: Rules
    score: Count
    opponent: Count
    turn_total: Count
    rolls: Count
    round: Count = 1  # counted only in a game of rounds
    plays_last: Decision = False  # in each round; never in a race, where seats are alike

    @classmethod
    def start(cls, rules: Rules) -> "Situation":
        """What the starter sees as the game begins."""
        return cls(rules, 0, rules.head_start, 0, 0)

    @property
    def goal(self) -> Count:
        """The goal. A game of rounds has none, so there it is infinite."""
        return self.rules.ending.goal

    @property
    def reach(self) -> Count:
        """The score that a hold would give."""
        return self.score + self.turn_total

    @property
    def is_last_turn(self) -> Decision:
        """Whether this player knows that they will get no other turn."""
        return self.rules.ending.is_last_turn(self.opponent, self.round)

    @property
    def must_catch_up(self) -> Decision:
        """Whether this player is behind, on what they know to be their last turn."""
        is_last = self.is_last_turn
        return is_last & (self.reach < self.opponent) if np.any(is_last) else False

    @property
    def holding_wins(self) -> Decision:
        """Whether a hold would end the game, with this player ahead."""
        ending, reach = self.rules.ending, self.reach
        ends = ending.ends_game(reach, self.round, self.plays_last)
        return ends & (reach > self.opponent) if ending.can_tie and np.any(ends) else ends


class Strategy(Protocol):
    def holds(self, situation: Situation) -> Decision:
        """Whether to hold. It must work on arrays, so combine tests with `&`, `|` and `~`."""


@dataclass(frozen=True)
class HoldAt:
    """Roll until the turn total reaches a threshold."""

    threshold: int

    def __post_init__(self) -> None:
        whole_number(self.threshold, "The threshold", 1)

    def holds(self, situation: Situation) -> Decision:
        return situation.turn_total >= self.threshold


@dataclass(frozen=True)
class RollTimes:
    """Roll a set number of times, whatever the dice show."""

    times: int

    def __post_init__(self) -> None:
        whole_number(self.times, "The number of rolls", 1)

    def holds(self, situation: Situation) -> Decision:
        return situation.rolls >= self.times


@dataclass(frozen=True)
class KeepPace:
    """Aim higher when behind and lower when ahead, and race for the goal once anyone is near it.

    The defaults are "keep pace and end race" (Neller and Presser, 2010), tuned for classic Pig.
    """

    threshold: int = 21
    race_within: int = 29

    def __post_init__(self) -> None:
        whole_number(self.threshold, "The threshold", 1, MAX_GOAL)
        whole_number(self.race_within, "The distance from the goal", 0, MAX_GOAL)

    def races(self, situation: Situation) -> Decision:
        leader = np.maximum(situation.score, situation.opponent)
        return leader >= situation.goal - self.race_within

    def target(self, situation: Situation) -> Count:
        """The threshold, plus an eighth of the gap rounded half up."""
        return self.threshold + (situation.opponent - situation.score + 4) // 8

    def sees_only_lead(self, rules: Rules) -> bool:
        return bool(rules.rounds)

    def holds(self, situation: Situation) -> Decision:
        arrived = situation.reach >= situation.goal
        return arrived | (~self.races(situation) & (situation.turn_total >= self.target(situation)))


def decide(strategy: Strategy, situation: Situation) -> Decision:
    """Ask a strategy. It gets NumPy values even for one game, where `~True` would be -2."""
    rules, *counts = situation
    return np.asarray(strategy.holds(Situation(rules, *map(np.asarray, counts))), bool)


def computer_holds(strategy: Strategy, situation: Situation) -> Decision:
    """Follow a strategy as a computer does: roll at least once, and hold when that wins."""
    return (chooses_to_hold(strategy, situation) | situation.holding_wins) & (
        situation.turn_total > 0
    )


def chooses_to_hold(strategy: Strategy, situation: Situation) -> Decision:
    """Ask a strategy, but never end a last turn behind, unless it `knows_the_ending`."""
    holds = decide(strategy, situation)
    if not situation.rules.ending.can_tie or getattr(strategy, "knows_the_ending", False):
        return holds
    return holds & np.logical_not(situation.must_catch_up)


def check_strategy(strategy: object) -> None:
    has_holds = callable(getattr(strategy, "holds", None))
    if has_holds and isinstance(strategy, type):
        name = strategy.__name__
        raise InputError(f"{name} is not a strategy until you call it, as in {name}(...).")
    if has_holds:
        return
    if isinstance(strategy, str):
        raise InputError(f"Text is not a strategy. Try parse_rule({strategy!r}).")
    if callable(strategy):
        raise InputError(
            "A function is not a strategy. Make it the holds(self, situation) method of a class."
        )
    raise InputError(f"{strategy!r} is not a strategy. Try one such as HoldAt(20).")


def _why_it_failed(error: Exception) -> str:
    if isinstance(error, ValueError) and "truth value" in str(error):
        return (
            "it is given NumPy arrays, so it needs & and | for 'and' and 'or', with brackets "
            "around each test. For min, max and if, use np.minimum, np.maximum and np.where"
        )
    if isinstance(error, AttributeError) and isinstance(error.obj, Situation):
        return f"a situation has no {error.name!r}, but turn_total, score, opponent, rolls and goal"
    return str(error)


class DependsOn(NamedTuple):
    opponent: bool
    rolls: bool
    score: bool


def depends_on(rules: Rules, strategy: Strategy) -> DependsOn:
    """The inputs that a strategy uses, read from the axes that survive in its answer."""
    check_strategy(strategy)
    at = Situation(rules, *np.ix_(*[[0, 1]] * 4, [1, 1], [0, 1]))
    at = at._replace(plays_last=(at.plays_last == 1) & rules.ending.can_tie)
    try:
        answer = strategy.holds(at)
    except PigError:
        raise
    except Exception as error:
        cause = _why_it_failed(error)
        raise InputError(f"This strategy's holds(situation) failed: {cause}.") from error
    if np.asarray(answer).dtype.kind not in "biu":
        raise InputError(
            f"A strategy's holds(situation) must return True or False, not {answer!r}."
        )
    shape = np.broadcast_shapes(np.shape(answer), (1,) * at.score.ndim)
    return DependsOn(opponent=shape[1] > 1, rolls=shape[3] > 1, score=shape[0] > 1)


def sees_only_lead(rules: Rules, strategy: Strategy) -> bool:
    """Whether a strategy would surely choose the same if both scores were raised alike.

    One that looks at the scores can say so, with a method of this name in its own class.
    """
    if says := vars(type(strategy)).get("sees_only_lead"):
        return bool(says(strategy, rules))
    looks_at = depends_on(rules, strategy)
    return not (looks_at.score or looks_at.opponent)


def seated(rules: Rules, strategies: Iterable[Strategy]) -> tuple[Strategy, ...]:
    """Check that these are the strategies of one table, a seat each."""
    if not isinstance(strategies, Iterable):
        raise InputError("Give a list of strategies, one for each player.")
    seats = tuple(strategies)
    whole_number(len(seats), "The number of players", 2, MAX_PLAYERS)
    for strategy in seats:
        depends_on(rules, strategy)
    return seats
