"""Many students on one real server: `python -m benchmarks.school --help`."""

import argparse
import asyncio
import math
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from inspect import signature
from itertools import count, cycle, product
from random import Random
from statistics import median

from threadpoolctl import threadpool_limits

from benchmarks import heavy, students
from benchmarks.client import Tab
from benchmarks.load import PACE, Site, attending, keep_acting, lasting, measure, summary, timed
from benchmarks.server import Server
from benchmarks.students import Student
from pig_core import Rules
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.variants import VARIANTS
from pig_core.words import rules_name

TARGET = 0.25  # seconds, for the 95th percentile


async def actions(size: int = 60, seconds: float = 24) -> None:
    """The server's time for each kind of action, beside a bare page's."""
    bare = await measure("Bare page", students.bare_school, size, seconds)
    for name, arrive in students.KINDS.items():
        ours = await measure(name, arrive, size, seconds)
        print(f"  {ours.cost / bare.cost:.1f} times the bare page's CPU")


async def load(size: int = 120, processes: int = 1, seconds: float = 60) -> None:
    """A whole school acting every 2 s, beside the same load on a bare page."""
    bare = await measure("Bare page", students.bare_school, size, seconds, processes)
    ours = await measure("Pig Lab", students.whole_school, size, seconds, processes)
    print(f"  {ours.cost / bare.cost:.1f} times the bare page's CPU")


async def capacity(size: int = 180, processes: int = 1) -> None:
    """Add 60 students at a time until the 95th percentile misses the target."""
    while (await measure("Pig Lab", students.whole_school, size, 30, processes)).p95 < TARGET:
        size += 2 * students.CLASS_SIZE
    print(f"It gives way at {size} students.")


async def lesson(size: int = 120, processes: int = 1) -> None:
    """Time each of the teacher's presses to the last student, beside a bare page's redrawing."""
    async with attending(size, students.bare_school, processes) as (_, crowd):
        bare = median(
            [await timed(asyncio.gather(*(one.act() for one in crowd))) for _ in range(3)]
        )
    print(f"A bare page, {size} at once: {bare:.2f} s")
    with ExitStack() as stack:
        site = Site.start(stack, processes)
        teacher, tabs = await students.open_room(site.url, size, guessed=False)

        async def step(name: str, press: Awaitable[None], shown: Callable[[Tab], object]) -> None:
            await asyncio.sleep(PACE)
            took = await timed(asyncio.gather(press, students.until_all(tabs, shown)))
            print(f"{name}: {took:.2f} s, or {took / bare:.1f} times", flush=True)

        sending = students.send(teacher, students.LED_LESSON)
        await step("Sending", sending, lambda tab: "Lock in my guess" in tab.buttons)
        await asyncio.gather(*map(students.guess, tabs))
        opening = students.lead(teacher, slide="pool")
        await step("The experiment", opening, lambda tab: "+10" in tab.buttons)
        await asyncio.gather(*(students.click(tab, "+10") for tab in tabs))
        revealing = students.lead(teacher, slide="answer")
        await step("Revealing", revealing, lambda tab: "Exact answer" in tab.text)
        await asyncio.gather(*(tab.close() for tab in (teacher, *tabs)))


async def cold(size: int = 30) -> None:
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


async def room(size: int = 250) -> None:
    """How long the live stand-up game, and then each roll, takes to reach the last student."""
    for number in (size // 10, size // 2, size):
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
        await tab.until(lambda tab=tab: tab.data("sit_button")["at"] == at)  # type: ignore[misc]


async def stall(size: int = 30) -> None:
    """What a class feels while one student makes each of the heaviest requests."""
    async with attending(size) as (site, crowd):
        print(f"Undisturbed: {summary(await keep_acting(crowd, lasting(20)))}")
        goals = count(31)
        newcomer = Student(crowd[0].tab, lambda: _new_rules(site.url, next(goals)))
        for name, request in heavy.REQUESTS.items():
            print(f"{name}: {await _during(request(site.url), site, crowd, newcomer)}")


async def _during(
    request: Awaitable[None],
    site: Site,
    crowd: Sequence[Student],
    newcomer: Student,
) -> str:
    job, a_while, memory = asyncio.create_task(timed(request)), lasting(2 * PACE), []

    def going() -> bool:
        memory.append(site.megabytes)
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


async def fair(size: int = 8) -> None:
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


async def soak(size: int = 120, minutes: int = 10) -> None:
    """Memory while everyone outside the rooms gets new rules every 30 s."""
    houses = list(product(VARIANTS, (30, 50, 100, 150, 200), (4, 6, 8, 12, 20)))
    Random(1).shuffle(houses)
    changes = cycle(Rules(*house) for house in houses)
    async with attending(size) as (site, crowd):
        (server,) = site.servers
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
    threadpool_limits(1)  # the client shares its cores with the server
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for benchmark in (actions, load, capacity, lesson, room, soak, cold, stall, fair):
        command = commands.add_parser(benchmark.__name__, help=benchmark.__doc__)
        for name, parameter in signature(benchmark).parameters.items():
            flag = "--students" if name == "size" else f"--{name}"
            command.add_argument(flag, dest=name, type=int, default=parameter.default)
        command.set_defaults(benchmark=benchmark)
    chosen = vars(parser.parse_args())
    asyncio.run(chosen.pop("benchmark")(**chosen))
