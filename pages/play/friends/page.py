"""The page of someone who is at a table: first its lobby, and then its games."""

import streamlit as st

from pages.play.friends import board, joining, seats, take_over
from pages.ui import markup
from pages.ui.components import buttons, invitation, notice
from pages.ui.components.buttons import Button, button
from pages.ui.components.watcher import watch
from pages.ui.server.rooms import rooms
from pages.ui.shell import layout, room
from pages.ui.shell.fragments import fragment
from pages.ui.shell.table_seat import rules_in_play
from pages.ui.state.settings import GAME_ASKED_FOR
from pig_core.classroom.tables import CLOSES, NoSeatError, TableView
from pig_core.table.seating import PLAYERS
from pig_core.table.shared import STAND_IN


def show(at: TableView, own_game: str) -> None:
    """Draw the page. `own_game` names the game that Play would show if they left."""
    with st.container(key="heading", horizontal=True, vertical_alignment="center", gap="xsmall"):
        title = f"Table {at.dealt_number}" if at.dealt_number else "Friends"
        st.title(title, anchor=False, width="content")
        markup.show("play/friends/macros:heading", at=at, rules=rules_in_play(at))
        if not at.dealt_number:
            _show_leave(at)
    with st.container(key="slot-away"):  # so that the board keeps its place
        _show_away(at)
        if GAME_ASKED_FOR.get() and not at.dealt_number:
            _offer_own_game(own_game)
    with st.container(key="friends-table"):
        _show_table(at.code, _outline(at))


def _outline(at: TableView) -> object:
    """The facts of a table that the page around it shows. A change redraws the page."""
    return rules_in_play(at), at.person.status == "away" and _why_away(at)


@fragment()
def _show_table(code: str, outline: object) -> None:
    """Draw the lobby or the game, which is redrawn alone whenever anyone at the table acts."""
    try:
        at = rooms().tables.view(code, room.TOKEN.get())
    except NoSeatError:
        st.rerun()
    if _outline(at) != outline:
        st.rerun()
    watch("table", at.stamp)
    if at.table.match is None:
        _show_lobby(at)
    else:
        _show_game(at)
    take_over.show(at)


def _show_leave(at: TableView) -> None:
    with st.popover("Leave"):
        st.write(
            "Your own game is where you left it. If your friends play on, a computer takes your "
            f"seat, and the code **`{at.code}`** gets it back."
        )
        button("Leave the table", joining.leave, kind="primary")


def _offer_own_game(own_game: str) -> None:
    """Offer another game, but leave them seated, since their friends may be in mid-game."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        notice.show(f"You are still at this table. Another game is waiting for you: {own_game}.")
        button("Leave and play it", joining.leave, kind="primary")
        button("Stay here", GAME_ASKED_FOR.forget)


def _show_lobby(at: TableView) -> None:
    """Draw the invitation and the seats. The host sees the code first, and a guest the seats."""
    first, second = st.columns([2, 3] if at.is_host else [3, 2], gap="small")
    inviting, sitting = (first, second) if at.is_host else (second, first)
    with inviting, st.container(key="friends-invitation"):
        invitation.show("play", at.code, to="Table")
    with sitting:
        seats.show(at)
    st.caption(f"The server keeps your nicknames and moves. {CLOSES}")


def _show_game(at: TableView) -> None:
    board.show(at)
    markup.show("play/friends/macros:notes", at=at, table=at.table, stand_in=PLAYERS[STAND_IN])
    board.show_ending(at)
    if at.dealt_number:
        return
    if panel := layout.fold("Invite and change players", "group", "seats"):
        with panel:
            _show_lobby(at)


def _why_away(at: TableView) -> str:
    seated = at.table.playing and at.me in at.table.seated
    return "A computer is playing for you." if seated else "The table went on without you."


def _show_away(at: TableView) -> None:
    def come_back() -> None:
        rooms().tables.come_back(at.code, room.TOKEN.get())

    if at.person.status == "away":
        with st.container(horizontal=True, vertical_alignment="center", key="strip-away"):
            st.markdown(f"**{_why_away(at)}**")
            with st.container(width=100):
                buttons.show(f"back-{at.code}", [Button("I’m back", come_back, primary=True)])
