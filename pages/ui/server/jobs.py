"""Work done in the background, for as long as a page is waiting for it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex
from time import monotonic
from typing import Any, Generic, TypeVar

from pages.ui.server.queues import queue_costly_work

T = TypeVar("T")

PREFIX = "job-"  # begins a job's stamp, which only this process knows of
FORGOTTEN_AFTER = 5.0  # seconds with no page asking

_threads = ThreadPoolExecutor(64)  # they mostly wait in the queues
_running: dict[str, "Job[Any]"] = {}


class Dropped(BaseException):
    """Nobody wants the result. It is no `Exception`, so that nothing takes it for a failure."""


class Job(Generic[T]):
    """Its `stamp` is current until it ends. Once unwanted, it ends at its next calculation."""

    def __init__(self, visitor: str, work: Callable[[], T]) -> None:
        self.stamp = PREFIX + token_hex(8)
        self.want()
        _running[self.stamp] = self
        self.future = _threads.submit(self._run, visitor, work)
        self.future.add_done_callback(lambda _: _running.pop(self.stamp))

    def want(self) -> None:
        self._wanted_until = monotonic() + FORGOTTEN_AFTER

    def drop(self) -> None:
        self._wanted_until = 0.0

    @property
    def was_dropped(self) -> bool:
        return self.future.done() and isinstance(self.future.exception(), Dropped)

    def _run(self, visitor: str, work: Callable[[], T]) -> T:
        queue_costly_work(visitor, self._stop_if_unwanted)
        return work()

    def _stop_if_unwanted(self) -> None:
        if monotonic() > self._wanted_until:
            raise Dropped


def ended(stamps: set[str]) -> set[str]:
    """Which of these jobs have ended. Asking shows that the others are still wanted."""
    running = {stamp: job for stamp in stamps if (job := _running.get(stamp))}
    for job in running.values():
        job.want()
    return stamps - running.keys()
