"""What simulated students do. Each action returns only once its effect is on their screen."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from benchmarks.client import Tab
from pages.lessons import LESSONS
from pages.live_class.remote import QUOTAS
from pages.ui.state.attempts import Attempt
from pig_core import Rules
from pig_core.words import rules_name

SLUGS = [lesson.slug for lesson in LESSONS if lesson.trial_steps.uses_dice]
CLASS_SIZE = 30


class Student(NamedTuple):
    tab: Tab
    act: Callable[[], Awaitable[None]]


async def click(tab: Tab, label: str) -> None:
    before = (tab.text, dict(tab.saved))
    await tab.use(label)
    await tab.until(lambda: (tab.text, tab.saved) != before)


async def press(tab: Tab, move: str, reached: str = "") -> None:
    """A busy server leaves the board out of a page if it is about to draw it again by itself."""
    at = tab.data("board")["at"]
    await tab.press("board", {"move": move, "at": reached or at})
    await tab.until(lambda: (board := tab.data("board")) and board["at"] != at)


async def play(tab: Tab) -> None:
    """The next move of a game, holding at 20. A browser reports the computer's turn too."""
    board = tab.data("board")
    if board["later"]:
        await press(tab, "computer", board["later"][-1]["at"])
    elif not board["open"]:
        await press(tab, "again")
    else:
        await press(tab, _choice(board))


def _choice(frame: Mapping[str, Any]) -> str:
    return "hold" if frame["wins"] or int(frame["hold"].split()[1]) >= 20 else "roll"


def _last_frame(tab: Tab) -> Mapping[str, Any]:
    """Where a shared table's board comes to rest. It is empty while there is no board."""
    board = tab.data("board")
    return [board, *board["later"]][-1] if board else {}


async def play_together(table: Sequence[Tab]) -> None:
    """The next move at a shared table. It is done once every player there has it."""
    mover = next((tab for tab in table if _last_frame(tab)["open"]), table[0])
    frame = _last_frame(mover)
    await mover.press(
        "board", {"move": _choice(frame) if frame["open"] else "again", "at": frame["at"]}
    )
    await asyncio.gather(*(tab.until(partial(_is_past, tab, frame["at"])) for tab in table))


def _is_past(tab: Tab, at: str) -> bool:
    return bool(_last_frame(tab).get("at", at) != at)


async def deal(teacher: Tab, tabs: Sequence[Tab]) -> list[list[Tab]]:
    """The students at each table, once all of them can see their boards."""
    await teacher.use("Deal into tables")
    await asyncio.gather(*(tab.until(partial(_last_frame, tab)) for tab in tabs))
    tables = defaultdict(list)
    for tab in tabs:
        tables[_last_frame(tab)["at"]].append(tab)  # a position names its table
    return list(tables.values())


async def experiment(tab: Tab) -> None:
    """Ten more trials, or the way out of a lesson that cannot be taken under these rules."""
    if "Try a challenge" in tab.buttons:
        await click(tab, "Try a challenge")
    await click(tab, "+10" if "+10" in tab.buttons else "Use classic Pig")


def guesses(rules: Rules, room: str = "") -> dict[str, object]:
    """Saved work in which every lesson's prediction has been made, and its trials are next."""
    games = (rules, replace(rules, variant="two-dice"))
    made = {Attempt(slug, game, room).item_name("guess"): 2 for slug in SLUGS for game in games}
    views = {"winning": "race", "loaded-die": "cases"}
    return made | {Attempt(slug, rules, room).item_name("view"): to for slug, to in views.items()}


async def change_rules(tab: Tab, rules: Rules) -> None:
    items = {"rules": vars(rules), **guesses(rules)}
    tab.saved |= {name: json.dumps(value) for name, value in items.items()}
    tab.saved.pop("match", None)
    await tab.report()  # as when another tab makes the change
    await tab.until(lambda: f">{rules_name(rules)}<" in tab.text)


async def open_room(url: str, size: int) -> tuple[Tab, list[Tab]]:
    """A teacher, and students who have joined."""
    teacher = await Tab(url).open("class")
    await click(teacher, "Start a class")
    code = re.findall(r"code=(\w+)", teacher.text)[0]
    tabs = [await Tab(url).open(f"class?code={code}") for _ in range(size)]
    for tab in tabs:  # not before, since a class takes no work from before joining
        await tab.until(lambda tab=tab: "room-student" in tab.saved)  # type: ignore[misc]
        tab.saved |= {name: json.dumps(value) for name, value in guesses(Rules(), code).items()}
        before = tab.screen
        await tab.report()
        await tab.until(partial(_is_redrawn, tab, before))
    return teacher, tabs


def _is_redrawn(tab: Tab, before: object) -> bool:
    return tab.screen is not before


async def send_everyone(teacher: Tab, tabs: list[Tab], activity: str) -> None:
    menu = next(teacher.all("selectbox")).proto.options
    await teacher.use("What next?", string_value=next(one for one in menu if activity in one))
    await click(teacher, "Send everyone")
    await teacher.until(lambda: teacher.data("remote"))
    if len(teacher.data("remote")["slides"]) > 1:  # a lesson
        for change in ({"slide": "pool"}, {"trials": max(QUOTAS)}):
            await teacher.press("remote", change)
            await teacher.until(partial(_remote_shows, teacher, change))
    await asyncio.gather(*(tab.until(partial(_has_arrived, tab)) for tab in tabs))


def _remote_shows(teacher: Tab, change: Mapping[str, object]) -> bool:
    return change.items() <= (teacher.data("remote") or {}).items()


def _has_arrived(tab: Tab) -> bool:
    return bool("+100" in tab.buttons or tab.data("sit"))


async def school(url: str, size: int) -> tuple[list[Student], list[Tab]]:
    """Students and teachers. A third play, a third take lessons alone, and a third are in rooms."""
    students, teachers, third = [], [], size // 3
    for number in range(third):
        player = await Tab(url).open("play")
        address = SLUGS[number % len(SLUGS)] + "?skip=1" * (number // len(SLUGS) % 2)
        learner = await Tab(url, **guesses(Rules())).open(address)
        students += [Student(player, partial(play, player))]
        students += [Student(learner, partial(experiment, learner))]
    while left := size - len(students):
        teacher, tabs = await open_room(url, min(left, CLASS_SIZE))
        await send_everyone(teacher, tabs, "What a turn is worth")
        students += [Student(tab, partial(experiment, tab)) for tab in tabs]
        teachers.append(teacher)
    return students, teachers


async def tables_school(url: str, size: int) -> tuple[list[Student], list[Tab]]:
    """Classes at their tables. Each table acts as one, so its other tabs go with the teachers'."""
    tables, others = [], []
    for first in range(0, size, CLASS_SIZE):
        teacher, tabs = await open_room(url, min(size - first, CLASS_SIZE))
        others.append(teacher)
        for table in await deal(teacher, tabs):
            tables.append(Student(table[0], partial(play_together, table)))
            others += table[1:]
    return tables, others


async def solo_school(url: str, size: int) -> tuple[list[Student], list[Tab]]:
    tabs = [await Tab(url).open("play") for _ in range(size)]
    return [Student(tab, partial(play, tab)) for tab in tabs], []


async def bare_school(url: str, size: int) -> tuple[list[Student], list[Tab]]:
    tabs = [await Tab(url).open("") for _ in range(size)]
    return [Student(tab, partial(click, tab, "Roll")) for tab in tabs], []
