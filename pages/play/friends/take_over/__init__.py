"""The offer to go on without someone who is holding everyone up, and a warning to them.

The browser times both.
"""

from typing import NamedTuple

from pages.ui.components import kit
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pig_core.classroom.tables import TableView
from pig_core.table.shared import MoveId

WARNING_SECONDS = 12  # before the others get the offer


class TakeOver(NamedTuple):
    """A request to go on without this person, if the game is still at this move."""

    awaited: int
    move_id: MoveId


def show(at: TableView) -> None:
    def on_press(take_over: TakeOver) -> None:
        rooms().tables.go_on_without(at.code, room.TOKEN.get(), *take_over)

    table, offer = at.table, None
    if table.awaited is not None and table.awaited != at.me and at.me in table.here:
        name = table.people[table.awaited].name
        offer = {
            "words": f"{name} has not {'moved' if table.match else 'pressed Start'} for a while.",
            "label": "Let a computer play for them" if table.match else "Go on without them",
            "seconds": at.patience_left,
            "press": TakeOver(table.awaited, table.move_id),
        }
    elif table.match and table.awaited == at.me and len(table.here) > 1:
        words = "It’s your turn! Move soon, or a computer may play for you."
        offer = {"words": words, "seconds": max(at.patience_left - WARNING_SECONDS, 0)}
    kit.show_control(__name__, f"take-over-{at.code}", {"offer": offer}, TakeOver, on_press)
