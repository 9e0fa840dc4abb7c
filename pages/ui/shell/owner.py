"""Whose work this browser holds, and handing it over to the next student."""

from contextlib import suppress

import streamlit as st

from pages.ui import markup
from pages.ui.shell import keeping, room, table_seat
from pages.ui.state import notebook_file
from pages.ui.state.attempts import attempts
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import STRATEGIES
from pig_core import PigError
from pig_core.classroom.rooms.codes import is_return_code

NAME = StoredItem("name", str, "")
MAX_NAME = 60
NEWCOMER = "newcomer"  # who has said that the work in this browser is someone else's


def _name() -> str:
    member = room.member()
    return NAME.get().strip()[:MAX_NAME] or (member.nickname if member else table_seat.nickname())


def note_arrival() -> None:
    """See whose work is here already, before the page can add to it."""
    is_teacher = room.KEYS.get() and not room.member()
    if not is_teacher and (_name() or STRATEGIES.get() or attempts()):
        st.session_state.setdefault("greeting", _name())


def greet() -> None:
    """On a shared device, a student may have sat down to someone else's work."""
    if "greeting" in st.session_state:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            markup.show("ui/shell/greeting", name=st.session_state.greeting)
            with st.container(horizontal=True, gap="xsmall", width="content"):
                st.button("That's me", on_click=st.session_state.pop, args=["greeting", None])
                st.button("Not you?", on_click=ask_to_start_fresh, args=[NEWCOMER])


def not_you() -> None:
    """A button to go beside a name, unless the greeting is already asking."""
    if "greeting" not in st.session_state:
        st.button("Not you?", key="not-you", on_click=ask_to_start_fresh)


def ask_to_start_fresh(who: str = "anyone") -> None:
    st.session_state["starting-fresh"] = who


def dialog() -> None:
    """Drawn for as long as the question stands, since any redrawing of the page would close it."""
    if st.session_state.get("starting-fresh"):
        _start_fresh()


@st.dialog("Start fresh?", dismissible=False)  # or the second half of a double click closes it
def _start_fresh() -> None:
    if name := st.session_state.get("greeting", _name()):
        markup.show("ui/shell/whose", name=name)
    st.write(
        "This erases all the work in this browser: the name, lesson answers, strategies, games and "
        f"rolls. {_what_becomes_of_the_class()}"
    )
    st.write("If anyone wants that work, save it first. **My notebook** can load it again.")
    notebook_file.save_button("before-erasing")
    keeps_keys = not (room.KEYS.get() and st.checkbox("Also forget the keys to my classes"))
    with st.container(horizontal=True):
        cancelling = st.button("Keep my work")
        erasing = st.button("Erase everything", icon=":material/delete:")
    if erasing:
        _erase(keeps_keys)
    if cancelling or erasing:
        st.session_state.pop("starting-fresh", None)
        st.rerun()


def _has_just_returned() -> bool:
    """A return code works only once, so whoever used it must not lose their place by erasing."""
    state = st.session_state
    is_newcomer = state.get("starting-fresh") == NEWCOMER
    return is_newcomer and is_return_code(state.get(room.JOINED, ""))


def _what_becomes_of_the_class() -> str:
    if (member := room.member()) is None:
        return ""
    if _has_just_returned():
        return f"You stay in the class as {member.nickname}, and your work there comes back."
    still_has = " Your teacher still has your lesson work, and a return code brings it back."
    return "The nickname in the class goes too." + still_has * keeping.has_everything()


def _erase(keeps_keys: bool) -> None:
    """The browser then reloads each of its tabs, so that nothing stays behind in a session."""
    keys, key, token = room.KEYS.get(), room.KEY.get(), room.TOKEN.get()
    returned = room.member() if _has_just_returned() else None
    if not returned:
        room.leave()
    table_seat.leave()
    storage().clear()
    st.session_state.member = None  # so that this run sends the class nothing
    if keys and keeps_keys:
        room.KEYS.set(keys)
        room.KEY.set(key)
    joined = st.session_state.get(room.JOINED, "")
    if returned:
        room.TOKEN.set(token)
        room.MEMBERSHIP.set(room.Membership(returned.room.code, arriving=True))
    elif "greeting" in st.session_state and joined and not is_return_code(joined):
        with suppress(PigError):  # whoever has just sat down asked for that class
            room.join(joined)
    if "greeting" in st.session_state and table_seat.JOINED in st.session_state:
        with suppress(PigError):  # or for that table
            table_seat.join(st.session_state[table_seat.JOINED])
    st.query_params.clear()
