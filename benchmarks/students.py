"""What simulated students do. Each action returns only once its effect is on their screen."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from itertools import cycle
from typing import Any, NamedTuple

from benchmarks.client import Tab
from benchmarks.server import PASSWORD
from pages.lessons import LESSONS
from pages.live_class.remote import QUOTAS
from pages.ui.state.attempts import Attempt
from pages.ui.state.class_folder import SignIn
from pig_core import Rules
from pig_core.words import rules_name

SLUGS = [lesson.slug for lesson in LESSONS if lesson.experiment.trial_steps.uses_dice]
CLASS_SIZE = 30
LED_LESSON = "What a turn is worth"


class Student(NamedTuple):
    tab: Tab
    act: Callable[[], Awaitable[None]]


class School(NamedTuple):
    students: Sequence[Student]
    others: Sequence[Tab] = ()  # projectors, and the rest of each table

    async def close(self) -> None:
        tabs = (*(one.tab for one in self.students), *self.others)
        await asyncio.gather(*(tab.close() for tab in tabs))


async def click(tab: Tab, label: str) -> None:
    before = (tab.text, dict(tab.saved))
    await tab.use(label)
    await tab.until(lambda: (tab.text, tab.saved) != before)


async def press(tab: Tab, move: str, reached: str = "") -> None:
    at = tab.data("board")["at"]
    await tab.press("board", {"move": move, "at": reached or at})
    await tab.until(lambda: tab.data("board")["at"] != at)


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
    await until_all(table, lambda tab: _last_frame(tab).get("at") not in (None, frame["at"]))


async def deal(teacher: Tab, tabs: Sequence[Tab]) -> list[list[Tab]]:
    """The students at each table, once all of them can see their boards."""
    await teacher.use("Deal into tables")
    await until_all(tabs, _last_frame)
    tables = defaultdict(list)
    for tab in tabs:
        tables[_last_frame(tab)["at"]].append(tab)  # a position names its table
    return list(tables.values())


async def experiment(tab: Tab) -> None:
    """Ten more trials, or the way out of a lesson that cannot be taken under these rules."""
    if "Try a challenge" in tab.buttons:
        await click(tab, "Try a challenge")
    await click(tab, "+10" if "+10" in tab.buttons else "Use classic Pig")


def guesses(rules: Rules) -> dict[str, object]:
    """Saved work in which every lesson's prediction has been made, and its trials are next."""
    attempts = {one.slug: Attempt(one.slug, one.rules_taught(rules)) for one in LESSONS}
    made: dict[str, object] = {attempts[slug].item_name("guess"): 2 for slug in SLUGS}
    made[attempts["thresholds"].item_name("warmed-up")] = True
    made[attempts["two-dice"].item_name("goal")] = {"parts": [0]}  # its squares are marked
    views = {"winning": "race", "loaded-die": "cases"}
    return made | {attempts[slug].item_name("view"): to for slug, to in views.items()}


async def change_rules(tab: Tab, rules: Rules) -> None:
    items = {"rules": vars(rules), **guesses(rules)}
    tab.saved |= {name: json.dumps(value) for name, value in items.items()}
    tab.saved.pop("match", None)
    await tab.report()  # as when another tab makes the change
    name = rules_name(rules)
    await tab.until(lambda: f">{name}<" in tab.text or f"Your game: {name}<" in tab.text)


async def open_room(url: str, size: int, guessed: bool = True) -> tuple[Tab, list[Tab]]:
    """A teacher, and students who have joined."""
    teacher = await Tab(url).open("lead")
    await teacher.use("Teachers' password", string_value=PASSWORD)
    await teacher.use("Start a class")
    await teacher.until(lambda: "code=" in teacher.text)
    code = re.findall(r"code=(\w+)", teacher.text)[0]
    tabs = [await Tab(url).open(f"class?code={code}") for _ in range(size)]
    for tab in tabs:  # not before, since a class takes no work from before joining
        await tab.until(lambda tab=tab: "room-membership" in tab.saved)  # type: ignore[misc]
        if guessed:
            await guess(tab)
    return teacher, tabs


async def guess(tab: Tab) -> None:
    """Save a guess in every lesson of the student's class."""
    code = json.loads(tab.saved["room-membership"])["code"]
    unsent = SignIn(code, json.loads(tab.saved["room-token"])).unsent_name
    tab.saved |= {unsent(name): json.dumps(value) for name, value in guesses(Rules()).items()}
    before = tab.screen
    await tab.report()
    await tab.until(lambda: tab.screen is not before)


async def send(teacher: Tab, activity: str) -> None:
    menu = next(teacher.all("selectbox")).proto.options
    await teacher.use("What next?", string_value=next(one for one in menu if activity in one))
    await click(teacher, "Send everyone")
    await teacher.until(lambda: teacher.data("remote"))


async def lead(teacher: Tab, **change: object) -> None:
    """Press the projector's bar, as in `slide="pool"`."""
    await teacher.press("remote", change)
    await teacher.until(lambda: change.items() <= (teacher.data("remote") or {}).items())


async def until_all(tabs: Sequence[Tab], effect: Callable[[Tab], object]) -> None:
    await asyncio.gather(*(tab.until(partial(effect, tab)) for tab in tabs))


async def send_everyone(teacher: Tab, tabs: Sequence[Tab], activity: str) -> None:
    """Send the class to the stand-up game, or as far as a lesson's experiment."""
    await send(teacher, activity)
    if len(teacher.data("remote")["slides"]) > 1:
        await lead(teacher, slide="pool")
        await lead(teacher, trials=max(QUOTAS))
    await until_all(tabs, lambda tab: "+100" in tab.buttons or tab.data("sit_button"))


async def solo_school(url: str, size: int) -> School:
    tabs = [await Tab(url).open("play") for _ in range(size)]
    return School([Student(tab, partial(play, tab)) for tab in tabs])


async def lessons_school(url: str, size: int) -> School:
    """Every lesson that has dice, before its reveal and after."""
    addresses = cycle(slug + query for query in ("", "?skip=1") for slug in SLUGS)
    tabs = [await Tab(url, **guesses(Rules())).open(next(addresses)) for _ in range(size)]
    return School([Student(tab, partial(experiment, tab)) for tab in tabs])


async def rooms_school(url: str, size: int) -> School:
    """Classes at an experiment, with their trials pooling on the projector."""
    students, teachers = [], []
    for first in range(0, size, CLASS_SIZE):
        teacher, tabs = await open_room(url, min(size - first, CLASS_SIZE))
        await send_everyone(teacher, tabs, LED_LESSON)
        students += [Student(tab, partial(experiment, tab)) for tab in tabs]
        teachers.append(teacher)
    return School(students, teachers)


async def tables_school(url: str, size: int) -> School:
    """Classes at their tables. Only one player can move at a time, so a table acts as one."""
    tables, others = [], []
    for first in range(0, size, CLASS_SIZE):
        teacher, tabs = await open_room(url, min(size - first, CLASS_SIZE))
        others.append(teacher)
        for table in await deal(teacher, tabs):
            tables.append(Student(table[0], partial(play_together, table)))
            others += table[1:]
    return School(tables, others)


KINDS = {
    "Play": solo_school,
    "Shared tables": tables_school,
    "Lessons": lessons_school,
    "Live rooms": rooms_school,
}


async def whole_school(url: str, size: int) -> School:
    """A quarter of the students at each of `KINDS`."""
    parts = [await kind(url, size // len(KINDS)) for kind in KINDS.values()]
    return School(
        [one for part in parts for one in part.students],
        [tab for part in parts for tab in part.others],
    )


async def bare_school(url: str, size: int) -> School:
    tabs = [await Tab(url).open("") for _ in range(size)]
    return School([Student(tab, partial(click, tab, "Roll")) for tab in tabs])
