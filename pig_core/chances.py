"""Who wins: the exact answer for a table of strategies, by whichever method fits it."""

from collections.abc import Iterable

from pig_core.errors import TooLargeError
from pig_core.exact.head_to_head import check_size, duel
from pig_core.exact.independent import MAX_ROUNDS, race
from pig_core.rules import Rules, check_rules
from pig_core.strategies import Strategy, depends_on, seated
from pig_core.turns import turn_matrix


def win_chances(rules: Rules, strategies: Iterable[Strategy]) -> tuple[float, ...]:
    """Each seat's exact chance of winning. Seat 0 starts."""
    check_rules(rules)
    seats = seated(rules, strategies)
    if not any(depends_on(rules, strategy).opponent for strategy in seats):
        if chances := race([turn_matrix(rules, strategy) for strategy in seats]):
            return chances
        if len(seats) > 2:
            raise TooLargeError(
                f"These players could need over {MAX_ROUNDS:,} rounds to finish a game, "
                "which is too many to add up. Try a lower goal or lower thresholds."
            )
    elif len(seats) > 2:
        raise TooLargeError(
            "With three or more players, there is an exact answer only if nobody looks at "
            "the others' scores. Simulate the games instead."
        )
    check_size(rules)
    mine, theirs = (turn_matrix(rules, strategy) for strategy in seats)
    first = min(float(duel(rules, mine, theirs).my_turn[0, 0]), 1.0)
    return first, 1 - first
