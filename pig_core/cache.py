"""A bounded cache for results that a whole class asks for at the same moment."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import Lock
from typing import Any, TypeVar, cast

from pig_core.errors import PigError

F = TypeVar("F", bound=Callable[..., Any])


def shared(size: int) -> Callable[[F], F]:
    """Like `lru_cache`, but threads that want the same result wait for one calculation.

    A `PigError` is remembered too, since finding out that there is no answer can be slow.
    """

    def decorate(function: F) -> F:
        guard = Lock()

        @lru_cache(size)
        def slot(*_args: Hashable, **_kwargs: Hashable) -> tuple[Lock, list[Any]]:
            return Lock(), []

        @wraps(function)
        def cached(*args: Hashable, **kwargs: Hashable) -> Any:
            with guard:
                lock, result = slot(*args, **kwargs)
            with lock:
                if not result:
                    try:
                        result.append(function(*args, **kwargs))
                    except PigError as error:
                        result.append(PigError(*error.args))
            if isinstance(result[0], PigError):
                raise PigError(*result[0].args)
            return result[0]

        return cast(F, cached)

    return decorate
