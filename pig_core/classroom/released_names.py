"""Reading the item names of version 1 of saved work, which packed a `WorkKey` into words."""

import re
from typing import NamedTuple

from pig_core.classroom.work_key import WorkKey
from pig_core.errors import PigError
from pig_core.rules import Rules

_NAME = re.compile(
    r"(?P<projector>room-)?"
    r"(?P<lesson>risk|turns|thresholds|samples|winning|two-dice|solver|averages|loaded-die|lab)"
    r"(?:-in-(?P<room>[A-Z\d]+))?-(?P<part>[a-z\d-]+?)(?:-seed-(?P<seed>\d{1,9}))?"
    r"-(?P<variant>pig|two-dice|big-pig|gentle-two-dice|doubles-out)"
    r"-(?P<numbers>\d{1,4}-\d\d?-\d\d?)"
)


class ReleasedName(NamedTuple):
    key: WorkKey
    room: str  # the code of the class that the work was done in, or one made up to set it aside


def read_name(name: str) -> ReleasedName | None:
    """The key and class in a name of version 1, or None if it is not that of lesson work."""
    if (found := _NAME.fullmatch(name)) is None:
        return None
    try:
        rules = Rules(found["variant"], *map(int, found["numbers"].split("-")))
    except PigError:
        return None
    room, seed = found["room"] or "", int(found["seed"]) if found["seed"] else None
    part = found["part"].replace(f"dealt-{room[:6].lower()}", "dealt") if room else found["part"]
    projector = room if found["projector"] else ""
    return ReleasedName(WorkKey(found["lesson"], part, rules, seed, projector=projector), room)


def strategies_name(code: str) -> str:
    """The name of the item that held the strategies made in a class."""
    return f"room-strategies-{code}"
