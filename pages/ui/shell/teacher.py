"""The teacher who is signed in on this browser, and the class that this tab has open."""

from contextlib import suppress
from typing import TypeVar

import msgspec
import streamlit as st

from pages.ui.server import admission
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES
from pig_core import PigError
from pig_core.classroom.rooms.access import Key
from pig_core.classroom.rooms.codes import new_code, new_teacher_key, tidy_code

T = TypeVar("T")

PARAMETER = "class"  # in the address of a console or of marks, and in session state

SECRET = StoredItem("room-teacher", str, "")  # the sign-in key
RELEASED_KEYS: StoredItem[dict[str, str]] = StoredItem("room-keys", dict[str, str], {})  # by code


def secret() -> str:
    """The teacher's sign-in key. It is empty while a student is signed in."""
    return "" if room.MEMBERSHIP.get() else SECRET.get()


def current() -> Key | None:
    """The key to the class that this tab's address names, or else the one that it last named."""
    code = tidy_code(st.query_params.get(PARAMETER) or st.session_state.get(PARAMETER, ""))
    st.session_state[PARAMETER] = code
    return Key(secret(), code) if secret() and code else None


def open_class(code: str) -> None:
    st.session_state[PARAMETER] = st.query_params[PARAMETER] = code


def start_class(password: str) -> None:
    """Start and open a class. Its code is chosen first, so a second press adds no other."""
    wanted = st.session_state.setdefault("new-class", Key(_secret_to_be(), new_code()))
    key = admission.start_class(rooms(), room.caller(), RULES.get(), wanted, password)
    SECRET.set(key.secret)
    open_class(key.code)
    del st.session_state["new-class"]


def accept(invitation: str) -> list[str]:
    """Add the classes of a link to this browser's, and give their codes."""
    codes = rooms().teachers.accept(mine := _secret_to_be(), invitation)
    SECRET.set(mine)
    return codes


def adopt_released_keys() -> None:
    """Turn each class's key, as version 1 held them, into a grant. One that fails is kept."""
    for code, key in RELEASED_KEYS.get().items():
        with suppress(PigError):
            accept(key)
            RELEASED_KEYS.set({c: one for c, one in RELEASED_KEYS.get().items() if c != code})
            StoredItem("room-key", str, "").forget()


def sign_out() -> None:
    for item in (SECRET, RELEASED_KEYS, StoredItem("room-key", str, "")):
        item.forget()


def received(about: str, kind: type[T]) -> list[tuple[str, T]]:
    """What this tab's class has sent on a topic, with each sender's nickname."""
    found = rooms().shares(key, about) if (key := current()) else []
    return [(one.nickname, msgspec.json.decode(one.value, type=kind)) for one in found]


def _secret_to_be() -> str:
    return SECRET.get() or new_teacher_key()
