"""The seats for a table's next game, with the host's controls."""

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
class HostAction:
    """A press by the host, with one field set. It gives an end state, so a repeat is harmless."""

    computers: tuple[str, ...] | None = None
    goal: int | None = None
    remove: int | None = None
    start: bool = False


def show(at: TableView) -> None:
    goals = sorted({*GOALS, RULES.get().goal, at.table.rules.goal})
    html = markup.render(
        "play/friends/seats/places", at=at, table=at.table, levels=LADDER, goals=goals
    )
    kit.show_control(
        __name__, f"seats-{at.code}", {"html": html}, HostAction, partial(_on_press, at.code)
    )


def _on_press(code: str, action: HostAction) -> None:
    tables, token = rooms().tables, room.TOKEN.get()
    if action.computers is not None:
        tables.set_computers(code, token, action.computers)
    elif action.goal is not None:
        tables.set_goal(code, token, action.goal)
    elif action.remove is not None:
        tables.remove(code, token, action.remove)
    elif action.start:
        tables.start(code, token)
