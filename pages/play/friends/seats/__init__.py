"""The seats for a table's next game, with the host's controls."""

from dataclasses import dataclass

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
    def on_press(action: HostAction) -> None:
        tables, token = rooms().tables, room.TOKEN.get()
        if action.computers is not None:
            tables.set_computers(at.code, token, action.computers)
        elif action.goal is not None:
            tables.set_goal(at.code, token, action.goal)
        elif action.remove is not None:
            tables.remove(at.code, token, action.remove)
        elif action.start:
            tables.start(at.code, token)

    goals = sorted({*GOALS, RULES.get().goal, at.table.rules.goal})
    html = markup.render(
        "play/friends/seats/places", at=at, table=at.table, levels=LADDER, goals=goals
    )
    kit.show_control(__name__, f"seats-{at.code}", {"html": html}, HostAction, on_press)
