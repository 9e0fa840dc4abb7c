"""A match on the board: alone, at a shared table, in practice, or watched in the lab.

The browser is sent several positions at once, as frames, and plays them at its own pace. So a
computer's turn is one message, however busy the server is.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pages.ui import markup
from pages.ui.components import board, dice
from pages.ui.race import frames
from pig_core.table.match import Match

ENOUGH_AHEAD, MOST_AHEAD = 20, 80  # moves: the turn that passes the first is sent whole, if it fits


@dataclass(frozen=True)
class BoardAction:
    """A press on the board. The move `computer` reports that every frame sent has been shown."""

    move: Literal["roll", "hold", "faces", "undo", "computer", "again", "next"]
    at: str | None  # the `position_id` on screen, or None if it follows an unanswered press
    faces: tuple[int, ...] = ()


def with_computer_moves(match: Match) -> list[Match]:
    """The match, and then the match after each move that its computers are about to make."""
    matches = [match]
    for later in match.computer_moves():
        matches.append(later)
        if len(matches) > (MOST_AHEAD if later.game.turn_total else ENOUGH_AHEAD):
            break
    return matches


def caught_up(match: Match, series_id: str, at: str | None) -> Match:
    """The match with its computers' moves made, up to the position that the browser showed."""
    return next(
        (one for one in with_computer_moves(match) if frames.position_id(series_id, one) == at),
        match,
    )


def show(
    key: str,
    matches: Sequence[Match],
    viewer: frames.Viewer,
    on_press: Callable[[BoardAction], None],
) -> None:
    """Draw the board. It plays those of the `matches`, a move apart, that it has not shown."""
    first, *later = (frames.frame(match, viewer) for match in matches)
    rules, table = matches[0].rules, matches[0].table
    data = {
        "later": later,
        "game": f"{matches[0].deal} {rules} {table.names}",
        "reports": not viewer.shared,
        "pad": dice.pad(rules, keys=True) if table.real_dice else "",
        "dice": rules.dice,
    }
    board.show(key, first | data, BoardAction, on_press)
    if rules.faces:
        markup.show("ui/race/die_key", rules=rules)
