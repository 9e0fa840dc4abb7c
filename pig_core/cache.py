"""A cache for slow results, each worked out once however many threads ask for it at once.

`cachetools` does that, and its `lru_cache` is all that a quick function needs. `costly` is for
work that can take seconds, and so is worth a server's while to queue.
"""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from copy import copy
from functools import wraps
from threading import Condition
from typing import Any, Literal, TypeVar, cast

from cachetools import LRUCache, cached

from pig_core.errors import PigError
from pig_core.rules import Rules

F = TypeVar("F", bound=Callable[..., Any])
Work = Literal["exact", "simulation"]

# Entered around each costly calculation. A server sets it to make its visitors take turns.
around_costly: ContextVar[Callable[[Work, Rules], AbstractContextManager[object]]] = ContextVar(
    "around_costly", default=lambda *_: nullcontext()
)

_UNKNOWN = object()


def costly(work: Work, size: int, weigh: Callable[[Any], int] | None = None) -> Callable[[F], F]:
    """Cache the latest `size` results of a function of the rules, or that weight of them.

    A result that is known never waits. A refusal is kept too, since it can be slow to find out
    that there is no answer.
    """

    def decorate(function: F) -> F:
        known: LRUCache[Hashable, Any] = LRUCache(size, weigh)
        guard = Condition()

        @cached(known, key=lambda *args: args, condition=guard)
        def outcome(*args: Hashable) -> Any:
            try:
                return function(*args)
            except PigError as error:
                return copy(error)  # without its traceback, which holds on to large arrays

        @wraps(function)
        def call(rules: Rules, *args: Hashable) -> Any:
            with guard:
                result = known.get((rules, *args), _UNKNOWN)
            if result is _UNKNOWN:
                with around_costly.get()(work, rules):
                    result = outcome(rules, *args)
            if isinstance(result, PigError):
                raise copy(result)
            return result

        return cast(F, call)

    return decorate
