"""What simulated students do. Each action returns only once its effect is on their screen."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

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
        await press(tab, "hold" if board["wins"] or int(board["hold"].split()[1]) >= 20 else "roll")


async def experiment(tab: Tab) -> None:
    """Ten more trials, or the way out of a lesson that cannot be taken under these rules."""
    if "Try a challenge" in tab.buttons:
        await click(tab, "Try a challenge")
    await click(tab, "+10" if "+10" in tab.buttons else "Use classic Pig")


def guesses(rules: Rules, room: str = "") -> dict[str, object]:
    """Saved work in which every lesson's prediction has been made, and its trials are next."""
    games = (rules, replace(rules, variant="two-dice"))
    made = {Attempt(slug, game, room).item_name("guess"): 2 for slug in SLUGS for game in games}
    return {**made, Attempt("winning", rules, room).item_name("view"): "race"}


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
        await tab.report()
    return teacher, tabs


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


async def bare_school(url: str, size: int) -> tuple[list[Student], list[Tab]]:
    tabs = [await Tab(url).open("") for _ in range(size)]
    return [Student(tab, partial(click, tab, "Roll")) for tab in tabs], []
