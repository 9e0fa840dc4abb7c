"""A table's game on the board, and what each press does to it."""

import re
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import streamlit as st

from pages.play import verdict
from pages.ui import race
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.race.frames import Viewer
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pig_core.classroom.tables import TableView
from pig_core.errors import NotAllowedError
from pig_core.table.match import Match
from pig_core.table.seating import Seat
from pig_core.table.shared import MoveId

YOU = Seat(name="You")
MOST_SENT = 80  # positions. A tab that is further behind than this skips the rest


class SentFrames(NamedTuple):
    """The run of positions that this tab's board was last sent."""

    code: str
    since: int  # the number of moves in the first position
    move_id: MoveId  # of the last


def show(at: TableView) -> None:
    table, seat = at.table, at.table.seat_of(at.me)
    viewer = Viewer(
        at.code,
        seats=() if seat is None or at.person.status != "here" else (seat,),
        shared=True,
        stand_ins=tuple(table.stand_ins),
    )
    if table.match:
        race.show("shared-board", _matches_to_send(at, table.match, viewer), viewer, _on_press)


def show_ending(at: TableView) -> None:
    """Show the verdict, or a way out of a game that has stopped with no winner."""
    match, seat = at.table.match, at.table.seat_of(at.me)
    if match is None or at.table.playing:
        return
    if not match.game.is_over:
        again = partial(rooms().tables.play_again, at.code, room.TOKEN.get(), match.deal)
        buttons.show(f"anew-{at.code}-{match.deal}", [Button("Start a new game", again)])
    elif seat is not None and at.table.played_every_move(seat):
        with st.container(key="slot-friends-verdict"):
            verdict.show(match, [seat], can_retry=False)


def _matches_to_send(at: TableView, match: Match, viewer: Viewer) -> list[Match]:
    """The match at each move since the last that was sent, or for a new tab only the latest."""
    now, sent = at.table.move_id, st.session_state.get("table-sent")
    if sent is None or sent.code != at.code:
        since = now.moves
    elif sent.move_id.game != now.game:
        since = 0
    else:
        since = sent.since if sent.move_id == now else sent.move_id.moves
    since = max(min(since, now.moves), now.moves - MOST_SENT)
    st.session_state["table-sent"] = SentFrames(at.code, since, now)
    table = match.table.with_seat(viewer.seats[0], YOU) if viewer.seats else match.table
    first = replace(match, table=table, throws=match.throws[:since])
    return list(accumulate(match.throws[since:], Match.play, initial=first))


def _on_press(action: race.BoardAction) -> None:
    """Make a move at the table that the press names, and not at one that they have joined since."""
    named = re.fullmatch(r"([A-Z\d]+)\.(\d{1,9})\.(\d{1,9})", action.at or "")
    if named is None or action.move not in ("roll", "hold", "again"):
        raise NotAllowedError("The game had moved on, so that press did not count.")
    code, place = named[1], MoveId(int(named[2]), int(named[3]))
    if action.move == "again":
        rooms().tables.play_again(code, room.TOKEN.get(), place.game)
    else:
        rooms().tables.move(code, room.TOKEN.get(), action.move == "hold", place)
