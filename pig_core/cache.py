"""Results that a whole class asks for at the same moment: worked out once, and in turn."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache, wraps
from threading import Lock, RLock
from typing import Any, TypeVar, cast

from pig_core.errors import PigError
from pig_core.rules import Rules

F = TypeVar("F", bound=Callable[..., Any])
Queue = Callable[..., AbstractContextManager[Any]]

USUAL_GOAL, USUAL_RISK = 120, 0.4  # beyond either, a table of scores can take seconds
_USUAL, _SLOW = RLock(), RLock()


def by_size(rules: Rules, *_: object) -> AbstractContextManager[Any]:
    """The queue for tables of scores. Slow rules have their own, and so delay nobody else."""
    return _USUAL if rules.goal <= USUAL_GOAL and rules.odds.risk <= USUAL_RISK else _SLOW


def shared(size: int, queue: Queue = lambda *_: nullcontext()) -> Callable[[F], F]:
    """Like `lru_cache`, but threads that want the same result wait for one calculation.

    `queue` is given the arguments, and picks a lock to hold while calculating. That bounds the
    time and memory that different requests can take at once. A result already known never waits.

    A `PigError` is remembered too, since finding out that there is no answer can be slow.
    """

    def decorate(function: F) -> F:
        guard = Lock()

        @lru_cache(size)
        def slot(*_args: Hashable) -> tuple[Lock, list[Any]]:
            return Lock(), []

        @wraps(function)
        def cached(*args: Hashable) -> Any:
            with guard:
                lock, result = slot(*args)
            if not result:
                with queue(*args), lock:  # always in this order, or two threads could deadlock
                    try:
                        if not result:
                            result.append(function(*args))
                    except PigError as error:
                        result.append(type(error)(*error.args))
            if isinstance(result[0], PigError):
                raise type(result[0])(*result[0].args)
            return result[0]

        return cast(F, cached)

    return decorate
