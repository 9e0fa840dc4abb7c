"""The seats for a table's next game, with the host's controls."""

from dataclasses import dataclass

from pages.ui import markup
from pages.ui.components import kit
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.settings import RULES
from pig_core import Rules
from pig_core.classroom.tables import TableView
from pig_core.table.opponents import LADDER

GOALS, ROUNDS = (30, 50, 100), (3, 5, 10)


@dataclass(frozen=True)
class HostAction:
    """A press by the host, with one field set. It gives an end state, so a repeat is harmless."""

    computers: tuple[str, ...] | None = None
    goal: int | None = None
    rounds: int | None = None
    remove: int | None = None
    start: bool = False


def show(at: TableView) -> None:
    def on_press(action: HostAction) -> None:
        tables, token = rooms().tables, room.TOKEN.get()
        if action.computers is not None:
            tables.set_computers(at.code, token, action.computers)
        elif action.goal is not None:
            tables.set_goal(at.code, token, action.goal)
        elif action.rounds is not None:
            tables.set_rounds(at.code, token, action.rounds)
        elif action.remove is not None:
            tables.remove(at.code, token, action.remove)
        elif action.start:
            tables.start(at.code, token)

    lengths = _lengths(at.table.rules)
    html = markup.render(
        "play/friends/seats/places", at=at, table=at.table, levels=LADDER, lengths=lengths
    )
    kit.show_control(__name__, f"seats-{at.code}", {"html": html}, HostAction, on_press)


def _lengths(rules: Rules) -> list[int]:
    """The host's choices for the length of a game: numbers of rounds, or else goals."""
    if rules.rounds:
        return sorted({*ROUNDS, RULES.get().rounds or rules.rounds, rules.rounds})
    goals = {*GOALS, RULES.get().goal, rules.goal}
    return sorted(goal for goal in goals if goal > rules.head_start)
