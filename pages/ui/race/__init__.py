"""A match on the board: alone, at a shared table, in practice, or watched in the lab.

The browser is sent several positions at once, as frames, and plays them at its own pace. So a
computer's turn is one message, however busy the server is.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pages.ui.components import board, dice
from pages.ui.race.frames import Viewer, frame, position
from pig_core.table.match import Match
from pig_core.words import rules_name

__all__ = ["Press", "Viewer", "ahead", "caught_up", "position", "show"]

ENOUGH_AHEAD, MOST_AHEAD = 20, 80  # moves: the turn that passes the first is sent whole, if it fits


@dataclass(frozen=True)
class Press:
    """`computer` is no button. It says that the browser has played all that was sent `ahead`."""

    move: Literal["roll", "hold", "faces", "undo", "computer", "again", "next"]
    at: str | None  # the `position` that was on screen, or None if it follows an unanswered press
    faces: tuple[int, ...] = ()


def ahead(match: Match) -> list[Match]:
    """The match, and then what its computers are about to do. None of that has happened yet."""
    matches = [match]
    for later in match.computer_moves():
        matches.append(later)
        if len(matches) > (MOST_AHEAD if later.game.turn_total else ENOUGH_AHEAD):
            break
    return matches


def caught_up(match: Match, name: str, at: str | None) -> Match:
    """The match once its computers have played as far as a press shows that the browser has."""
    return next((one for one in ahead(match) if position(name, one) == at), match)


def show(
    key: str, matches: Sequence[Match], viewer: Viewer, on_press: Callable[[Press], None]
) -> None:
    """`matches` are a move apart, oldest first. The browser plays those that it has not shown."""
    first, *later = (frame(match, viewer) for match in matches)
    rules, table = matches[0].rules, matches[0].table
    data = {
        "later": later,
        "game": f"{matches[0].deal} {rules_name(rules)} {table.names}",
        "reports": not viewer.shared,
        "pad": dice.pad(rules, keys=True) if table.real_dice else "",
        "dice": rules.dice,
    }
    board.show(key, first | data, Press, on_press)
