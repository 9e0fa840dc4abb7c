"""Exact answers about whole games: who wins, and how long one player takes.

`exact_chances` chooses the method for a race, and `_starters_chance` for the other endings.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from sys import getsizeof

import numpy as np

from pig_core.cache import costly
from pig_core.distribution import Distribution
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.exact.expected_value import winning_score
from pig_core.exact.head_to_head import backward_induction, either_starting
from pig_core.exact.independent import MAX_ROUNDS, finishing, first_to_finish
from pig_core.exact.last_turn_match import folded
from pig_core.exact.length import mean_turns_of_game
from pig_core.exact.round_by_round import starters_chance
from pig_core.exact.thresholds import Start, by_start, match_ups
from pig_core.rules import Rules, check_rules, require_solvable
from pig_core.strategies import HoldAt, Strategy, depends_on, seated
from pig_core.turns import Floats, seat_matrix, solo_matrix, turn_matrix

MATRIX_BYTES = 90_000_000  # room for one at the highest goal, and three at a goal of 100


def win_chances(rules: Rules, strategies: Iterable[Strategy]) -> tuple[float, ...]:
    """Each seat's exact chance of winning, from a list with a strategy for each.

    Seat 0 starts, and a tie counts as a half.
    """
    check_rules(rules)
    seats = seated(rules, strategies)
    if rules.ending.can_tie:
        starter = _starters_chance(rules, seats, partial(_seat_matrix, rules))
        return starter, 1 - starter
    return tuple(exact_chances(rules, seats, partial(turn_matrix, rules))[0].tolist())


def _starters_chance(
    rules: Rules, seats: Sequence[Strategy], matrix_of: Callable[[Strategy, bool], Floats]
) -> float:
    """The starter's chance under a last turn or rounds."""
    if len(seats) != 2:
        raise TooLargeError(
            "With a last turn or rounds, there is an exact answer only for two players. "
            "Simulate the games instead."
        )
    if rules.rounds:
        return min(starters_chance(rules, seats), 1.0)
    require_solvable(rules)
    first = folded(rules, matrix_of(seats[0], False), seats[1])
    played = backward_induction(rules, first, matrix_of(seats[1], True))
    return min(float(played.my_turn[0, rules.head_start]), 1.0)


def mean_rounds(rules: Rules, strategies: Iterable[Strategy]) -> float:
    """The exact mean number of rounds that a two-player game begins. The strategies must hash."""
    if rules.rounds:
        return rules.rounds
    require_solvable(rules)
    starter, second = seated(rules, strategies)
    matrices = _shared_matrix(rules, starter, False), _shared_matrix(rules, second, True)
    return mean_turns_of_game(rules, *matrices)


def turns_to_goal(rules: Rules, strategy: Strategy) -> Distribution:
    """The exact chance of each number of turns that one player needs to reach the goal alone.

    Any number is possible, so it stops where the chance of needing more is below 1e-15. A
    strategy that looks at its opponent sees a score of 0.
    """
    check_rules(rules)
    if rules.rounds:
        raise UnsuitableRulesError("A game of rounds has no goal to reach.")
    if (chances := finishing(solo_matrix(rules, strategy))) is None:
        raise TooLargeError(
            f"This player could need over {MAX_ROUNDS:,} turns to reach the goal, "
            "which is too many to list. Try a lower goal or a lower threshold."
        )
    return Distribution(dict(enumerate(chances.tolist(), 1)))


def exact_chances(
    rules: Rules,
    seats: Sequence[Strategy],
    matrix_of: Callable[[Strategy], Floats],
    *,
    all_pairs: bool = False,
) -> Floats:
    """The chances of winning a race, by `[starter, seat]`. With three or more, only seat 0 starts.

    `matrix_of` gives a strategy's turn matrix, so that a caller can reuse those that it has.
    `all_pairs` says that many thresholds will be asked about, which is quicker done all at once.
    """
    match seats:
        case HoldAt() as one, HoldAt() as other if all_pairs and rules.is_classic_race:
            if (chances := match_ups(rules).between(one, other)) is not None:
                return chances

    independent = not any(depends_on(rules, strategy).opponent for strategy in seats)
    if independent:
        chances = first_to_finish(list(map(matrix_of, seats)), rules.head_start)
        if chances is not None:
            return chances

    if len(seats) == 2:
        require_solvable(rules)
        return either_starting(rules, *map(matrix_of, seats))

    raise TooLargeError(
        f"These players could need over {MAX_ROUNDS:,} rounds to finish a game, "
        "which is too many to add up. Try a lower goal or lower thresholds."
        if independent
        else "With three or more players, there is an exact answer only if nobody looks at "
        "the others' scores. Simulate the games instead."
    )


def win_rate(rules: Rules, mine: Strategy, theirs: Strategy, start: Start = "turns") -> float:
    """My exact chance of winning a two-player game. It is cached, so the strategies must hash."""
    starting, second = _match_up(rules, mine, theirs)[:, 0]
    return float(by_start(starting, second, start))


def win_curve(
    rules: Rules, theirs: Strategy, start: Start = "turns", mine: Iterable[int] | None = None
) -> dict[int, float]:
    """The win rates of some thresholds, or else of every one."""
    thresholds = range(1, winning_score(rules) + 1) if mine is None else mine
    return {one: win_rate(rules, HoldAt(one), theirs, start) for one in thresholds}


@costly("exact", 8192)
def _match_up(rules: Rules, mine: Strategy, theirs: Strategy) -> Floats:
    require_solvable(rules)
    if rules.ending.can_tie:
        first, second = (
            _starters_chance(rules, seats, partial(_shared_matrix, rules))
            for seats in [(mine, theirs), (theirs, mine)]
        )
        return np.array([[first, 1 - first], [1 - second, second]])

    def matrix_of(strategy: Strategy) -> Floats:
        return (opponent_matrix if strategy is theirs else turn_matrix)(rules, strategy)

    return exact_chances(rules, (mine, theirs), matrix_of, all_pairs=True)


def opponent_matrix(rules: Rules, opponent: Strategy) -> Floats:
    """A turn matrix, cached for the next match-up if it was slow to make."""
    if depends_on(rules, opponent).opponent and not rules.ending.can_tie:
        return _shared_matrix(rules, opponent, True)
    return turn_matrix(rules, opponent)


def _seat_matrix(rules: Rules, strategy: Strategy, plays_last: bool) -> Floats:
    return seat_matrix(rules, strategy, plays_last=plays_last or not rules.last_turn)


def _shared_matrix(rules: Rules, strategy: Strategy, plays_last: bool) -> Floats:
    """A seat's turn matrix, cached under one name for all the rules and seats that share it."""
    return _cached_matrix(replace(rules, head_start=0), strategy, plays_last or not rules.last_turn)


_cached_matrix = costly("exact", MATRIX_BYTES, getsizeof)(_seat_matrix)
