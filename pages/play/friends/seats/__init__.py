"""Who will play in a table's next game, with the host's controls."""

from dataclasses import dataclass
from functools import partial

from pages.ui import markup
from pages.ui.components import kit
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.settings import RULES
from pig_core.classroom.tables import TableView
from pig_core.table.opponents import LADDER

GOALS = (30, 50, 100)


@dataclass(frozen=True)
class Press:
    """One of these is given. Each says how things should end up, so a repeat changes nothing."""

    computers: tuple[str, ...] | None = None
    goal: int | None = None
    remove: int | None = None
    start: bool = False


def show(at: TableView) -> None:
    goals = sorted({*GOALS, RULES.get().goal, at.table.rules.goal})
    html = markup.render(
        "play/friends/seats/places", at=at, table=at.table, levels=LADDER, goals=goals
    )
    kit.show_control(__name__, f"seats-{at.code}", {"html": html}, Press, partial(_press, at.code))


def _press(code: str, press: Press) -> None:
    tables, token = rooms().tables, room.TOKEN.get()
    if press.computers is not None:
        tables.set_computers(code, token, press.computers)
    elif press.goal is not None:
        tables.set_goal(code, token, press.goal)
    elif press.remove is not None:
        tables.remove(code, token, press.remove)
    elif press.start:
        tables.start(code, token)
