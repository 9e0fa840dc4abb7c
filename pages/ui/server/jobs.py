"""Work done in the background, for as long as a page is waiting for it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex
from time import monotonic
from typing import Any, Generic, TypeVar

from pages.ui.server.queues import queue_costly_work

T = TypeVar("T")

PREFIX = "job-"  # begins a job's stamp, which only this process knows of
KEEP_ALIVE = 5.0  # seconds with no page asking

_threads = ThreadPoolExecutor(64)  # they mostly wait in the queues
_running: dict[str, "Job[Any]"] = {}


class Cancelled(BaseException):
    """The end of a job that nobody wants. It is no `Exception`, so is never taken for a failure."""


class Job(Generic[T]):
    """Work on a background thread, whose `stamp` goes stale when it ends.

    Once it is cancelled, or no longer kept alive, it stops at its next calculation.
    """

    def __init__(self, visitor: str, work: Callable[[], T]) -> None:
        self.stamp = PREFIX + token_hex(8)
        self.keep_alive()
        _running[self.stamp] = self
        self.future = _threads.submit(self._run, visitor, work)
        self.future.add_done_callback(lambda _: _running.pop(self.stamp))

    def keep_alive(self) -> None:
        self._alive_until = monotonic() + KEEP_ALIVE

    def cancel(self) -> None:
        self._alive_until = 0.0

    @property
    def was_cancelled(self) -> bool:
        return self.future.done() and isinstance(self.future.exception(), Cancelled)

    def _run(self, visitor: str, work: Callable[[], T]) -> T:
        queue_costly_work(visitor, self._raise_if_cancelled)
        return work()

    def _raise_if_cancelled(self) -> None:
        if monotonic() > self._alive_until:
            raise Cancelled


def ended(stamps: set[str]) -> set[str]:
    """The stamps of those jobs that have ended. Asking keeps the others alive."""
    running = {stamp: job for stamp in stamps if (job := _running.get(stamp))}
    for job in running.values():
        job.keep_alive()
    return stamps - running.keys()
