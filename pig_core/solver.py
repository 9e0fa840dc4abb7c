"""Perfect play for two players, and the best reply to a known opponent.

What is solved
--------------
Let P(i, j, k) be my chance of winning when my score is i, yours is j, and my turn total is k.
If i + k reaches the goal, I hold and P is 1. Otherwise I take the better of my two choices:

    P(i, j, k) = max(hold, roll)
    hold       = 1 - P(j, i + k, 0)
    roll       = the average, over every throw, of
                     P(i, j, k + gain)   if it gains points
                     1 - P(j, i, 0)      if it pigs out
                     1 - P(j, 0, 0)      if it wipes my score

These are the game's Bellman equations. They go in circles, because two pig outs bring a position
back, so there is no last position to work back from. Instead we guess every P, put the guesses into
the right-hand sides to get better ones, and repeat until they converge. That is value iteration
(Neller and Presser, 2004). `pig_core.studies.piglet` does it for a game with six positions.

How it is made fast
-------------------
1. `exact.value_iteration` solves a whole turn in one sweep, for every pair of scores at once.
2. `exact.anderson` makes a better next guess than the last result, so fewer sweeps are needed.
3. `exact.policy_iteration` takes over for games of hundreds of turns, where sweeps converge slowly.

Other endings
-------------
Only the meaning of a hold changes. `exact.last_turn` gives each seat a P of its own, and
`exact.rounds` gives each turn one, which can then be worked out from the last turn back.
"""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import ClassVar

import numpy as np

from pig_core.endings import Decision
from pig_core.errors import InputError, UnsuitableRulesError, whole_number
from pig_core.exact.policy import Policy
from pig_core.exact.policy_iteration import improve
from pig_core.exact.solving import perfect_play, problem_for, why_too_large
from pig_core.rules import Rules, check_rules, require_solvable
from pig_core.strategies import Situation, Strategy, check_strategy
from pig_core.turns import turn_matrix
from pig_core.words import percent, rules_name

MAX_POINTS = 100_000  # in a position to look up, where no goal limits them


def solve(rules: Rules) -> "Solution":
    """Perfect play for two, to look up by position. The strategy that follows it is `Optimal()`.

    Ask the result for `starter`, the starter's chance of winning, or for `holds`, `win_chance`,
    `roll_chance` or `hold_chance`. Each of those takes the mover's score, the opponent's score and
    the turn total, and where they matter the `round` and whether the mover `plays_last`.
    """
    check_rules(rules)
    perfect_play(Situation.start(rules))
    return Solution(rules)


def can_solve(rules: Rules) -> bool:
    """Whether `solve` would take these rules on. It is quick, and solves nothing."""
    return not why_unsolvable(rules)


def why_unsolvable(rules: Rules) -> str:
    """The sentence with which `solve` would refuse these rules, or an empty string."""
    return why_too_large(*problem_for(Situation.start(rules)))


def starter_by_head_start(rules: Rules) -> list[float]:
    """The starter's chance with perfect play, for each head start from 0 that one solve covers."""
    first = Situation.start(replace(rules, head_start=0))
    starts = (first._replace(opponent=points) for points in range(rules.most_head_start + 1))
    covered = takewhile(lambda start: problem_for(start) == problem_for(first), starts)
    return list(map(_roll_chance, covered))


def _roll_chance(at: Situation) -> float:
    return perfect_play(at).outlook(at).roll(at.rules.odds, at.turn_total)


def _hold_chance(at: Situation) -> float:
    return perfect_play(at).outlook(at).hold(at.turn_total)


def _holds(at: Situation) -> bool:
    return bool(at.turn_total > 0 and (at.holding_wins or perfect_play(at).holds(at)))


class Solution:
    """The best move, and the chance of winning by always making it, in every position.

    Only the chances between turns are stored. The others follow from the equations when asked for.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    @property
    def starter(self) -> float:
        """The starter's chance of winning, as the game begins."""
        return _roll_chance(Situation.start(self._rules))

    def holds(
        self,
        score: int,
        opponent: int,
        turn_total: int = 0,
        *,
        round: int = 1,
        plays_last: bool = False,
    ) -> bool:
        """Whether to hold. Before the first roll of a turn the answer is always no."""
        return _holds(self._situation(score, opponent, turn_total, round, plays_last))

    def win_chance(
        self,
        score: int,
        opponent: int,
        turn_total: int = 0,
        *,
        round: int = 1,
        plays_last: bool = False,
    ) -> float:
        """The chance that the player to move wins."""
        at = self._situation(score, opponent, turn_total, round, plays_last)
        return _hold_chance(at) if _holds(at) else _roll_chance(at)

    def hold_chance(
        self,
        score: int,
        opponent: int,
        turn_total: int = 0,
        *,
        round: int = 1,
        plays_last: bool = False,
    ) -> float:
        """The chance of winning by holding now, and playing perfectly afterwards."""
        return _hold_chance(self._situation(score, opponent, turn_total, round, plays_last))

    def roll_chance(
        self,
        score: int,
        opponent: int,
        turn_total: int = 0,
        *,
        round: int = 1,
        plays_last: bool = False,
    ) -> float:
        """The chance of winning by rolling now, and playing perfectly afterwards."""
        return _roll_chance(self._situation(score, opponent, turn_total, round, plays_last))

    def __repr__(self) -> str:
        starter = percent(self.starter, 2)
        return f"<Solution of {rules_name(self._rules)}: the starter wins {starter}>"

    def _situation(
        self, score: int, opponent: int, turn_total: int, round: int, plays_last: bool
    ) -> Situation:
        """The position, checked to be one in which a game is still being played."""
        rules = self._rules
        if not isinstance(plays_last, bool | np.bool_):
            raise InputError(f"plays_last must be True or False, not {plays_last!r}.")
        highest = MAX_POINTS if rules.rounds else rules.goal - 1
        longest = MAX_POINTS if rules.ending.can_tie else None
        theirs = MAX_POINTS if rules.last_turn and plays_last else highest
        return Situation(
            rules,
            whole_number(score, "The score", 0, highest),
            whole_number(opponent, "The opponent's score", 0, theirs),
            whole_number(turn_total, "The turn total", 0, longest),
            0,
            whole_number(round, "The round", 1, rules.rounds),
            bool(plays_last),
        )


@dataclass(frozen=True)
class Optimal:
    """Perfect play. With three or more players it is approximate: it plays against the leader."""

    knows_the_ending: ClassVar[bool] = True

    def sees_only_lead(self, rules: Rules) -> bool:
        return bool(rules.rounds and not rules.odds.wipe)

    def holds(self, situation: Situation) -> Decision:
        at = situation
        holds = perfect_play(Situation.start(at.rules)).holds(at)
        if at.rules.rounds and at.rules.odds.wipe:  # far behind, a few points and a wipe may win
            return holds & np.logical_not(at.must_catch_up & at.plays_last)
        return holds & np.logical_not(at.must_catch_up)


@dataclass(frozen=True)
class BestReply:
    """The strategy that beats one known opponent most often."""

    opponent: Strategy
    _solved: dict[Rules, Policy] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        check_strategy(self.opponent)

    def holds(self, situation: Situation) -> Decision:
        rules = situation.rules
        if rules not in self._solved:
            if rules.ending.can_tie:
                raise UnsuitableRulesError(
                    "A best reply is worked out only for a game that ends at the goal. "
                    "With a last turn or rounds, use Optimal()."
                )
            require_solvable(rules)
            policy = Policy.for_points(rules)
            improve(rules, policy, turn_matrix(rules, self.opponent))
            self._solved[rules] = policy
        return self._solved[rules].holds(situation)
