"""The page of the games fair, from which a student picks one of the class's games to play."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.invent.fair import stalls
from pages.play import named_game
from pages.ui.components.watcher import watch
from pages.ui.server.rooms import rooms
from pages.ui.shell import navigation, room
from pages.ui.shell.fragments import fragment
from pages.ui.state.items import StoredItem
from pig_core.classroom.access import Member
from pig_core.classroom.inventions import Exhibit
from pig_core.classroom.plan import FAIR, INVENT
from pig_core.errors import NotAllowedError

TRIED: StoredItem[frozenset[str]] = StoredItem("fair-tried", frozenset[str], frozenset())
GONE = "That game is no longer at the fair. Pick another."


def show() -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title("🎪 Games fair", anchor=False)
        st.page_link(navigation.page(INVENT), label="My own game")
    if (member := room.member()) is None:
        st.write(
            "At a games fair, a class plays the games that its students invented. A teacher opens "
            "it in **Marks**, under **Games**."
        )
        st.page_link(navigation.page("class"))
    elif room.leading(FAIR):
        _games(member)
    else:
        st.write("The fair is closed. When your teacher opens it, you will be taken there.")


@fragment()
def _games(member: Member) -> None:
    code = member.room.code
    watch("fair", rooms().game_stamp(code))
    if games := rooms().inventions.fair(code, room.TOKEN.get()):
        st.write("Pick a game. Is it better to start, or to go second?")
        stalls.show(_in_own_order(games, member), TRIED.get(), partial(_play, code))
    else:
        st.write("No games yet. Each one comes here when it is handed in.")


def _in_own_order(games: Sequence[Exhibit], member: Member) -> list[Exhibit]:
    """The games, starting after this student's own, so that each is the first that someone sees.

    One that comes later goes last, so that no card moves from under a finger.
    """
    own = (place for place, game in enumerate(games, 1) if game.is_mine)
    start = next(own, member.number % len(games))
    places: dict[int, int] = st.session_state.setdefault("fair-places", {})
    for game in [*games[start:], *games[:start]]:
        places.setdefault(game.number, len(places))
    return sorted(games, key=lambda game: places[game.number])


def _play(code: str, choice: stalls.Choice) -> None:
    games = rooms().inventions.fair(code, room.TOKEN.get())
    if (game := next((one for one in games if one.number == choice.game), None)) is None:
        raise NotAllowedError(GONE)
    TRIED.set(TRIED.get() | {game.version})
    named_game.play(game.rules, game.title, choice.against)
