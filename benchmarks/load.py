"""Simulated students acting at a steady pace, and what that costs a server."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager
from random import Random
from statistics import median, quantiles
from time import monotonic, process_time
from typing import NamedTuple

from benchmarks import students
from benchmarks.proxy import Proxy
from benchmarks.server import BARE, PIG_LAB, Server
from benchmarks.students import School, Student

Going = Callable[[], bool]
Arrival = Callable[[str, int], Awaitable[School]]  # of so many students, at this address

PACE = 2.0  # seconds between one student's actions


async def timed(action: Awaitable[object]) -> float:
    start = monotonic()
    await action
    return monotonic() - start


def lasting(seconds: float) -> Going:
    end = monotonic() + seconds
    return lambda: monotonic() < end


async def keep_acting(crowd: Sequence[Student], going: Going) -> list[float]:
    """How long each action took. One that fails, or has no effect, ends the benchmark."""
    waits: list[float] = []

    async def work(student: Student, random: Random) -> None:
        await asyncio.sleep(random.uniform(0, PACE))
        while going():
            waits.append(wait := await timed(student.act()))
            await asyncio.sleep(random.uniform(0.5, 1.5) * PACE - wait)

    await asyncio.gather(*(work(one, Random(seed)) for seed, one in enumerate(crowd)))
    return waits


def p95(waits: Sequence[float]) -> float:
    return quantiles(waits, n=20, method="inclusive")[-1]


def summary(waits: Sequence[float]) -> str:
    return (
        f"{len(waits):,} actions, median {1000 * median(waits):.0f} ms, "
        f"95th percentile {1000 * p95(waits):.0f} ms"
    )


class Site(NamedTuple):
    """One process, or several behind nginx."""

    url: str
    servers: Sequence[Server]

    @classmethod
    def start(cls, stack: ExitStack, processes: int, command: Sequence[str] = PIG_LAB) -> "Site":
        if processes == 1:
            server = stack.enter_context(Server(command))
            return cls(server.url, [server])
        proxy = stack.enter_context(Proxy(processes, command))
        return cls(proxy.url, proxy.servers)

    @property
    def cpu_seconds(self) -> float:
        return sum(server.cpu_seconds for server in self.servers)

    @property
    def megabytes(self) -> float:
        """The memory of the largest process."""
        return max(server.megabytes for server in self.servers)


@asynccontextmanager
async def attending(
    size: int, arrive: Arrival = students.whole_school, processes: int = 1
) -> AsyncIterator[tuple[Site, Sequence[Student]]]:
    with ExitStack() as stack:
        site = Site.start(stack, processes, BARE if arrive is students.bare_school else PIG_LAB)
        school = await arrive(site.url, size)
        await keep_acting(school.students, lasting(2 * PACE))
        yield site, school.students
        await school.close()


class Measured(NamedTuple):
    p95: float
    cost: float  # the server's processor time for each screen that an action redraws


async def measure(
    name: str, arrive: Arrival, size: int, seconds: float, processes: int = 1
) -> Measured:
    """Print how a site of its own copes with a school."""
    async with attending(size, arrive, processes) as (site, crowd):
        server, client, start = site.cpu_seconds, process_time(), monotonic()
        waits = await keep_acting(crowd, lasting(seconds))
        server, client = site.cpu_seconds - server, process_time() - client
        took, screens = monotonic() - start, len(waits) * size / len(crowd)
        megabytes = max(one.peak_megabytes for one in site.servers)
        print(
            f"{name}, {size} students: {summary(waits)}, {megabytes:.0f} MB at most. CPU: "
            f"{1000 * server / len(waits):.1f} ms an action, {1000 * server / screens:.1f} ms a "
            f"screen. Cores in use: server {server / took:.2f}, client {client / took:.2f}",
            flush=True,
        )
    return Measured(p95(waits), server / screens)
