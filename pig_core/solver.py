"""Perfect play for two players, and the best reply to a known opponent."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pig_core.cache import by_size, shared
from pig_core.errors import TooLargeError, whole_number
from pig_core.exact.head_to_head import check_size, duel
from pig_core.rules import Rules, check_rules
from pig_core.strategies import Decision, Situation, Strategy, check_strategy
from pig_core.turns import Floats, Ints, ring_weights, turn_matrix

TOLERANCE = 1e-12  # a sweep that changes no chance by this much has settled
TIE = 1e-14  # chances this close differ only by rounding
MAX_SWEEPS = 120
MAX_IMPROVEMENTS = 150
MEMORY = 12  # how many past sweeps the next guess is drawn from


@dataclass(frozen=True, eq=False)
class _Choices:
    """A strategy written out in full, by `[score + turn total, score, opponent]`."""

    table: NDArray[np.bool_]

    @classmethod
    def for_points(cls, rules: Rules) -> "_Choices":
        """Hold where that banks most per turn. It settles ties, and never lets a game stall."""
        reach, score = np.ogrid[: rules.goal + 1, : rules.goal]
        holds = (reach - score >= float(rules.odds.balance)) | (reach == rules.goal)
        return cls(np.repeat(holds[:, :, None], rules.goal, axis=2))

    def holds(self, situation: Situation) -> Decision:
        reach = situation.score + situation.turn_total
        index = (reach, situation.score, situation.opponent)
        return self.table.take(np.ravel_multi_index(index, self.table.shape, mode="clip"))


def _sweep(rules: Rules, ended: Floats, choices: _Choices | None = None) -> Floats:
    """My chance as a turn begins, from my chance once it has `ended`; both by `[mine, theirs]`.

    It runs down from the goal, taking the better of rolling and holding at each step. If given
    `choices`, it corrects those that are worse.
    """
    weights = ring_weights(rules)
    size, odds = len(weights), rules.odds
    lost = float(odds.risk - odds.wipe) * ended + float(odds.wipe) * ended[0]
    ring = np.ones((size, *ended.shape))
    begins = np.empty_like(ended)
    for reach in reversed(range(rules.goal)):
        ahead, slot = ring[:, : reach + 1], reach % size
        roll = (weights[slot] @ ahead.reshape(size, -1)).reshape(reach + 1, -1)
        roll += lost[: reach + 1]
        begins[reach] = roll[reach]
        np.maximum(roll, ended[reach], out=ahead[slot])
        if choices:
            margin = ended[reach] - roll[:reach]
            np.copyto(choices.table[reach, :reach], margin > 0, where=np.abs(margin) > TIE)
    return begins


def _settle(step: Callable[[Floats], Floats], guess: Floats) -> tuple[Floats, bool]:
    """Look for the table that `step` leaves unchanged, by Anderson acceleration."""
    results, errors = np.zeros((2, MEMORY, guess.size))
    products = np.zeros((MEMORY, MEMORY))
    for sweep in range(MAX_SWEEPS):
        result = step(guess)
        slot, kept = sweep % MEMORY, min(sweep + 1, MEMORY)
        results[slot], errors[slot] = result.ravel(), (result - guess).ravel()
        if np.abs(errors[slot]).max() < TOLERANCE:
            return result, True
        products[slot] = products[:, slot] = errors @ errors[slot]
        recent = products[:kept, :kept]
        mix = np.linalg.solve(recent + 1e-12 * np.diag(recent.diagonal()), np.ones(kept))
        guess = (mix / mix.sum() @ results[:kept]).reshape(guess.shape)
    return result, False


def _improve(rules: Rules, choices: _Choices, opponent: Floats | None = None) -> Floats:
    """Policy iteration: value the choices exactly, correct them, and repeat until none gains.

    The opponent is a turn table, or else makes the same choices.
    """
    for _ in range(MAX_IMPROVEMENTS):
        mine = turn_matrix(rules, choices)
        now = duel(rules, mine, mine if opponent is None else opponent, np.arange(rules.goal))
        if now.their_turn[0, 0] > 1 - TOLERANCE:  # a certain win cannot be bettered
            return now.their_turn
        if np.abs(_sweep(rules, now.their_turn, choices) - now.my_turn).max() < TOLERANCE:
            return now.their_turn
    raise TooLargeError("The chances for these rules did not settle, so there is no exact answer.")


class Solution:
    """The best move, and the chance of winning by always making it, in every position."""

    def __init__(self, rules: Rules, ended: Floats, choices: _Choices) -> None:
        self._rules, self._ended, self._choices = rules, ended.clip(0, 1), choices
        self._gains = [(gain, float(chance)) for gain, chance in rules.odds.gains.items()]

    def holds(self, score: int, opponent: int, turn_total: int = 0) -> bool:
        """Whether to hold. Before the first roll of a turn the answer is always no."""
        self._check(score, opponent, turn_total)
        reach = min(score + turn_total, self._rules.goal)
        return bool(self._choices.table[reach, score, opponent])

    def win_chance(self, score: int, opponent: int, turn_total: int = 0) -> float:
        """The chance that the player to move wins."""
        move = self.hold_chance if self.holds(score, opponent, turn_total) else self.roll_chance
        return move(score, opponent, turn_total)

    def hold_chance(self, score: int, opponent: int, turn_total: int = 0) -> float:
        """The chance of winning by holding now, and playing perfectly afterwards."""
        self._check(score, opponent, turn_total)
        reach = score + turn_total
        return 1.0 if reach >= self._rules.goal else float(self._ended[reach, opponent])

    def roll_chance(self, score: int, opponent: int, turn_total: int = 0) -> float:
        """The chance of winning by rolling now, and playing perfectly afterwards."""
        self._check(score, opponent, turn_total)
        odds, goal = self._rules.odds, self._rules.goal
        ended: list[float] = self._ended[:, opponent].tolist()
        lost = float(odds.risk - odds.wipe) * ended[score] + float(odds.wipe) * ended[0]
        best: dict[int, float] = {}

        def roll(reach: int) -> float:
            return lost + sum(chance * best.get(reach + gain, 1.0) for gain, chance in self._gains)

        for reach in range(goal - 1, score + turn_total, -1):
            best[reach] = max(ended[reach], roll(reach))
        return roll(score + turn_total)

    def _check(self, score: int, opponent: int, turn_total: int) -> None:
        whole_number(score, "The score", 0, self._rules.goal - 1)
        whole_number(opponent, "The opponent's score", 0, self._rules.goal - 1)
        whole_number(turn_total, "The turn total", 0)


def solve(rules: Rules) -> Solution:
    """Perfect play against a perfect opponent."""
    check_rules(rules)
    check_size(rules)
    return _solve(rules)


@shared(8, by_size)
def _solve(rules: Rules) -> Solution:
    even = np.full((rules.goal, rules.goal), 0.5)
    ended, settled = _settle(lambda ended: 1 - _sweep(rules, ended).T, even)
    choices = _Choices.for_points(rules)
    _sweep(rules, ended, choices)
    # Sweeps carry news back one turn at a time, which is too slow for games of hundreds of turns.
    return Solution(rules, ended if settled else _improve(rules, choices), choices)


def first_holds(rules: Rules) -> Ints:
    """By `[score, opponent]`, the lowest turn total at which perfect play holds."""
    reach, score = np.ogrid[: rules.goal + 1, : rules.goal]
    first: Ints = (solve(rules)._choices.table & (reach > score)[:, :, None]).argmax(axis=0)
    return first - score.T


def always_goes_for_goal(rules: Rules) -> bool:
    """Whether perfect play never holds before that wins."""
    return bool((first_holds(rules) == rules.goal - np.arange(rules.goal)[:, None]).all())


def positions(rules: Rules) -> int:
    """How many pairs of scores and turn totals short of the goal there are."""
    return rules.goal * sum(range(1, rules.goal + 1))


@shared(2, by_size)
def plain_sweeps(rules: Rules, count: int) -> list[Floats]:
    """The chances as a turn begins, after each sweep with no acceleration, for a class to watch."""
    check_size(rules)
    history = [np.full((rules.goal, rules.goal), 0.5)]
    for _ in range(count):
        history.append(_sweep(rules, 1 - history[-1].T))
    return history


@dataclass(frozen=True)
class Optimal:
    """Perfect play. With three or more players it is approximate: it plays against the leader."""

    def holds(self, situation: Situation) -> Decision:
        return solve(situation.rules)._choices.holds(situation)


@dataclass(frozen=True)
class BestReply:
    """The strategy that beats one known opponent most often."""

    opponent: Strategy
    _solved: dict[Rules, _Choices] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        check_strategy(self.opponent)

    def holds(self, situation: Situation) -> Decision:
        rules = situation.rules
        if rules not in self._solved:
            check_size(rules)
            choices = _Choices.for_points(rules)
            _improve(rules, choices, turn_matrix(rules, self.opponent))
            self._solved[rules] = choices
        return self._solved[rules].holds(situation)
