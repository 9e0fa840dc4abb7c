"""Fair scheduling between visitors, however many tabs each of them has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from threading import Condition, get_ident
from time import monotonic

POLL = 0.2  # seconds, at most, between two calls of `while_waiting`
GRACE = 0.05  # seconds for which a visitor keeps their place between one calculation and the next
SLICE = 0.05  # seconds for which a visitor may go on with small calculations, ahead of others
LEAD = 0.5  # seconds more that the next in line must have had, to be made to wait out that grace


@dataclass(eq=False)
class _Request:
    visitor: str


class FairQueue:
    """A lock whose next turn goes to whoever has had the least time (start-time fair queuing).

    A newcomer starts level with the visitor being served. So they wait for one piece of work, and
    not for all that was asked for before they came.
    """

    def __init__(self) -> None:
        self._changed = Condition()
        self._waiting: list[_Request] = []  # in order of arrival
        self._used: dict[str, float] = {}  # seconds, by visitor, since the queue was last empty
        self._level = 0.0  # what the latest visitor had used when their turn began
        self._holder: int | None = None  # a thread
        self._last_visitor, self._grace_ends = "", 0.0

    @contextmanager
    def turn(self, visitor: str, while_waiting: Callable[[], object]) -> Iterator[None]:
        """Wait for a turn. `while_waiting` is called now and then, and gives up by raising."""
        if self._holder == get_ident():  # one calculation has called another
            yield
            return
        self._wait(visitor, while_waiting)
        began = monotonic()
        try:
            yield
        finally:
            with self._changed:
                self._used[visitor] += monotonic() - began
                self._holder = None
                self._last_visitor, self._grace_ends = visitor, monotonic() + GRACE
                self._changed.notify_all()

    def _wait(self, visitor: str, while_waiting: Callable[[], object]) -> None:
        request = self._join(visitor)
        try:
            while not self._take_turn(request):
                while_waiting()
        finally:
            with self._changed:
                self._waiting.remove(request)
                if self._holder is None:  # it gave up, and may have been next
                    self._changed.notify_all()

    def _join(self, visitor: str) -> _Request:
        with self._changed:
            if self._holder is None and not self._waiting:
                self._used, self._level = {}, 0.0
            self._used[visitor] = max(self._used.get(visitor, 0.0), self._level)
            self._waiting.append(request := _Request(visitor))
        return request

    def _take_turn(self, request: _Request) -> bool:
        """Take the turn if it comes within one short wait, and return whether it did."""
        with self._changed:
            if not self._is_next(request):
                self._changed.wait(min(GRACE, POLL) if self._holder is None else POLL)
            if not self._is_next(request):
                return False
            self._holder, self._level = get_ident(), self._used[request.visitor]
            return True

    def _is_next(self, request: _Request) -> bool:
        """Whether this request may go now.

        Least time goes first, but a page asks for a hundred small calculations, one by one.
        Without the grace, someone else's long one would slip into every gap between them. Without
        the slice, a class that opens one page would all queue for each of them.
        """
        if self._holder is not None:
            return False
        lead = self._used[request.visitor] - self._used.get(self._last_visitor, inf)
        if monotonic() < self._grace_ends and lead > LEAD:
            return False
        first = min(self._waiting, key=lambda one: self._used[one.visitor])
        if request.visitor == self._last_visitor != first.visitor:
            return self._used[request.visitor] - self._used[first.visitor] < SLICE
        return request is first
