"""Many students on one real server: `python -m benchmarks.school --help`."""

import argparse
import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import count, cycle, product
from random import Random
from statistics import median, quantiles
from time import monotonic

from threadpoolctl import threadpool_limits

from benchmarks import heavy, students
from benchmarks.client import Tab
from benchmarks.server import BARE, PIG_LAB, Server
from benchmarks.students import Student
from pig_core import Rules
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.variants import VARIANTS
from pig_core.words import rules_name

Going = Callable[[], bool]
School = Callable[[str, int], Awaitable[tuple[list[Student], list[Tab]]]]

PACE = 2.0  # seconds between one student's actions
TARGET = 0.25  # seconds, for the 95th percentile


async def timed(action: Awaitable[object]) -> float:
    start = monotonic()
    await action
    return monotonic() - start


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


def lasting(seconds: float) -> Going:
    end = monotonic() + seconds
    return lambda: monotonic() < end


def p95(waits: Sequence[float]) -> float:
    return quantiles(waits, n=20, method="inclusive")[-1]


def summary(waits: Sequence[float]) -> str:
    return (
        f"{len(waits):,} actions, median {1000 * median(waits):.0f} ms, "
        f"95th percentile {1000 * p95(waits):.0f} ms"
    )


@asynccontextmanager
async def attending(
    size: int, school: School = students.school
) -> AsyncIterator[tuple[Server, list[Student]]]:
    with Server(BARE if school is students.bare_school else PIG_LAB) as server:
        crowd, others = await school(server.url, size)
        await keep_acting(crowd, lasting(2 * PACE))
        yield server, crowd
        await asyncio.gather(*(tab.close() for tab in [*(one.tab for one in crowd), *others]))


async def measure(name: str, school: School, size: int, seconds: float) -> float:
    """Print how a server of its own copes with a school, and give the 95th percentile."""
    async with attending(size, school) as (server, crowd):
        cpu = server.cpu_seconds
        waits = await keep_acting(crowd, lasting(seconds))
        cost = (server.cpu_seconds - cpu) / len(waits)
        print(
            f"{name}, {size} students: {summary(waits)}, {1000 * cost:.1f} ms of CPU each, "
            f"{server.megabytes:.0f} MB"
        )
    return p95(waits)


async def load(size: int, seconds: float = 60) -> float:
    """Students acting every 2 s, beside the same load on a bare page."""
    bare = await measure("Bare page", students.bare_school, size, seconds)
    ours = await measure("Pig Lab", students.school, size, seconds)
    print(f"  {ours / bare:.1f} times the bare page")
    return ours


async def tables(size: int, seconds: float = 60) -> None:
    """Classes dealt into tables that each move every 2 s: from a press to the last tablemate."""
    bare = await measure("Bare page", students.bare_school, size, seconds)
    solo = await measure("Playing alone", students.solo_school, size, seconds)
    shared = await measure("At tables", students.tables_school, size, seconds)
    print(f"  {shared / solo:.1f} times playing alone, and {shared / bare:.1f} times the bare page")


async def capacity(size: int) -> None:
    """Add 30 students at a time until the 95th percentile misses the target."""
    while await load(size, seconds=30) < TARGET:
        size += students.CLASS_SIZE
    print(f"The server gives way at {size} students.")


async def cold(size: int) -> None:
    """A class opening one lesson at the same moment, as the server's first visitors."""
    for address in ("thresholds", "thresholds?skip=1", "winning?skip=1"):
        taken = []
        for number in (1, size):
            with Server() as server:
                tabs = [Tab(server.url) for _ in range(number)]
                taken.append(await timed(asyncio.gather(*(tab.open(address) for tab in tabs))))
                if not all("Predict" in tab.text or "Exact answer" in tab.text for tab in tabs):
                    raise RuntimeError(f"/{address} did not open.")
                await asyncio.gather(*(tab.close() for tab in tabs))
        one, many = taken
        print(f"/{address}: {many:.2f} s for {size}, {one:.2f} s for one: {many / one:.1f} times")


async def room(size: int) -> None:
    """How long the live stand-up game, and then each roll, takes to reach the last student."""
    for number in (size // 10, size):
        with Server() as server:
            teacher, tabs = await students.open_room(server.url, number)
            sending = await timed(students.send_everyone(teacher, tabs, "stand-up"))
            waits = []
            for _ in range(10):
                await asyncio.sleep(PACE)
                waits.append(await timed(_roll_for_all(teacher, tabs)))
                if not teacher.data("board")["open"]:
                    await students.press(teacher, "undo")
            print(
                f"A room of {number}: {sending:.2f} s to send everyone. A roll: median "
                f"{median(waits):.2f} s, worst {max(waits):.2f} s. {server.megabytes:.0f} MB"
            )
            await asyncio.gather(*(tab.close() for tab in (teacher, *tabs)))


async def _roll_for_all(teacher: Tab, tabs: Sequence[Tab]) -> None:
    await students.press(teacher, "roll")
    at = int(teacher.data("board")["at"])
    for tab in tabs:
        await tab.until(lambda tab=tab: tab.data("sit")["at"] == at)  # type: ignore[misc]


async def stall(size: int) -> None:
    """What a class feels while one student makes each of the heaviest requests."""
    async with attending(size) as (server, crowd):
        print(f"Undisturbed: {summary(await keep_acting(crowd, lasting(20)))}")
        goals = count(31)
        newcomer = Student(crowd[0].tab, lambda: _new_rules(server.url, next(goals)))
        for name, request in heavy.REQUESTS.items():
            print(f"{name}: {await _during(request(server.url), server, crowd, newcomer)}")


async def _during(
    request: Awaitable[None], server: Server, crowd: list[Student], newcomer: Student
) -> str:
    job, a_while, memory = asyncio.create_task(timed(request)), lasting(2 * PACE), []

    def going() -> bool:
        memory.append(server.megabytes)
        return a_while() or not job.done()

    waits, solves = await asyncio.gather(keep_acting(crowd, going), keep_acting([newcomer], going))
    return (
        f"it took {await job:.1f} s. The class: {summary(waits)}. Rules not yet solved: "
        f"{max(solves):.2f} s at worst. {max(memory):.0f} MB at most"
    )


async def _new_rules(url: str, goal: int) -> None:
    tab = await Tab(url).open(f"play?goal={goal}&opponent=custom")
    await tab.until(lambda: "Its exact win rate" in tab.text, None)
    await tab.close()


async def fair(size: int) -> None:
    """One student opens this many tabs on slow rules, and then another asks for a goal of 200."""
    with Server() as server:
        alone = await timed(_new_rules(server.url, MAX_EXACT_GOAL))
    print(f"Alone: {alone:.1f} s")
    with Server() as server:
        tabs = [await _slow_tab(server.url, number) for number in range(size)]
        wait = await timed(_new_rules(server.url, MAX_EXACT_GOAL))
        print(f"Beside {size} tabs: {wait:.1f} s, or {wait / alone:.1f} times as long")
        await asyncio.gather(*(tab.close() for tab in tabs))
        print(f"Once they close, the server works on for {await timed(_idle(server)):.0f} s")


async def _slow_tab(url: str, number: int) -> Tab:
    tab = Tab(url)
    tab.visitor = "the student with many tabs"
    return await tab.open(f"play?goal={MAX_EXACT_GOAL - number}&sides=2")


async def _idle(server: Server) -> None:
    before = -math.inf
    while (now := server.cpu_seconds) - before > 0.1:
        before = await asyncio.sleep(1, now)


async def soak(size: int, minutes: int = 20) -> None:
    """Memory while everyone outside the rooms gets new rules every 30 s."""
    houses = list(product(VARIANTS, (30, 50, 100, 150, 200), (4, 6, 8, 12, 20)))
    Random(1).shuffle(houses)
    changes = cycle(Rules(*house) for house in houses)
    async with attending(size) as (server, crowd):
        alone = [one.tab for one in crowd if "room-membership" not in one.tab.saved]
        going = lasting(60 * minutes)
        while going():
            rules = next(changes)
            took = await timed(asyncio.gather(*(students.change_rules(t, rules) for t in alone)))
            waits = await keep_acting(crowd, lasting(max(30 - took, 10)))
            print(
                f"{server.megabytes:.0f} MB now and {server.peak_megabytes:.0f} at most. "
                f"{rules_name(rules)}: {took:.1f} s to change, then {summary(waits)}"
            )


if __name__ == "__main__":
    sizes = {
        load: 120,
        capacity: 120,
        soak: 120,
        tables: 30,
        room: 250,
        cold: 30,
        stall: 30,
        fair: 8,
    }
    threadpool_limits(1)  # the client shares its cores with the server
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for benchmark, usual in sizes.items():
        command = commands.add_parser(benchmark.__name__, help=benchmark.__doc__)
        command.add_argument("--students", type=int, default=usual)
        command.set_defaults(benchmark=benchmark)
    chosen = parser.parse_args()
    asyncio.run(chosen.benchmark(chosen.students))
