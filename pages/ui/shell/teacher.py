"""The teacher who is signed in on this browser, and the class that this tab has open."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import msgspec
import streamlit as st

from pages.ui.server import admission
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES
from pig_core import PigError
from pig_core.classroom.access import Key
from pig_core.classroom.codes import new_teacher_key, tidy_code
from pig_core.classroom.teachers import KeyStatus, secret_in

T = TypeVar("T")

PARAMETER = "class"  # in the address of a console or of marks, and in session state

SECRET = StoredItem("room-teacher", str, "")  # the sign-in key
KEPT = StoredItem("room-teacher-kept", bool, False)  # the teacher has a copy of it
NEXT_SECRET = StoredItem("room-teacher-next", str, "")  # the key that is about to replace it
RELEASED_KEY = StoredItem("room-key", str, "")
RELEASED_KEYS: StoredItem[dict[str, str]] = StoredItem("room-keys", dict[str, str], {})  # by code


def secret() -> str:
    """The teacher's sign-in key. It is empty while a student is signed in."""
    return "" if room.MEMBERSHIP.get() else SECRET.get()


def standing() -> KeyStatus | None:
    """What the data folder makes of this browser's key, if it has one."""
    return rooms().teachers.key_status(secret()) if secret() else None


def is_signed_in() -> bool:
    """Whether this browser has a key that has not been replaced."""
    return standing() in ("known", "unknown")


def needs_key() -> bool:
    """Whether this browser's key owns a class, here or perhaps in another data folder."""
    roles = [one.role for one in rooms().teachers.classes(secret())]
    return "owner" in roles or standing() == "unknown"


def could_be_locked_out() -> bool:
    """Whether this browser may have the only copy of a key that is needed."""
    return bool(secret()) and not KEPT.get() and needs_key()


def current() -> Key | None:
    """The key to the class that this tab's address names, or else the one that it last named."""
    code = tidy_code(st.query_params.get(PARAMETER) or st.session_state.get(PARAMETER, ""))
    st.session_state[PARAMETER] = code
    return Key(secret(), code) if secret() and code else None


def open_class(code: str) -> None:
    st.session_state[PARAMETER] = st.query_params[PARAMETER] = code


def start_class(password: str) -> Key:
    """Start a class, and open it."""
    key = admission.start_class(
        rooms(), room.caller(), RULES.get(), _current_or_new_secret(), password
    )
    _store_key(key.secret)
    open_class(key.code)
    return key


def accept(invitation: str, was_stored: bool = False) -> list[str]:
    """Add the classes of a link to this browser's, and give their codes."""
    codes = rooms().teachers.accept(mine := _current_or_new_secret(), invitation, was_stored)
    _store_key(mine)
    return codes


@contextmanager
def with_a_key() -> Iterator[str]:
    """Give this browser's key. One made for the occasion is dropped if the action is refused."""
    before = SECRET.get()
    _store_key(mine := _current_or_new_secret())
    try:
        yield mine
    except PigError:
        if mine != before:
            SECRET.forget()
        raise


def sign_in(typed: str) -> None:
    """Sign in with a key, or with a pasted link, which may name an address that has changed."""
    if invitation := secret_in(typed):
        accept(invitation)
        return
    admission.check_teacher_key(rooms(), room.caller(), key := tidy_code(typed))
    _store_key(key)
    KEPT.set(True)


def sign_out() -> None:
    """Forget every key. The browser then reloads its tabs, so that none still shows a class."""
    for item in (SECRET, KEPT, NEXT_SECRET, RELEASED_KEYS, RELEASED_KEY):
        item.forget()
    storage().restart()


def may_sign_out() -> bool:
    """Whether another button may sign the teacher out. If that could lock them out, ask first."""
    with suppress(PigError):  # a damaged file of classes must not stop anyone from leaving
        if could_be_locked_out():
            st.write("The teacher has not kept their sign-in key yet. It is in **My classes**.")
            return st.checkbox("Sign the teacher out anyway")
    return True


def choose_next_key() -> None:
    """Give the browser a new key before it counts, so that a dropped line cannot lose it."""
    NEXT_SECRET.set(new_teacher_key())


def replace_key() -> None:
    if new := NEXT_SECRET.get():
        if rooms().teachers.key_status(new) == "unknown":
            rooms().teachers.replace_key(secret(), new)
        _store_key(new)


def recover_keys() -> None:
    """Finish a replacement that was cut short, and turn each key of version 1 into a grant."""
    with suppress(PigError):
        if (new := NEXT_SECRET.get()) and rooms().teachers.key_status(new) == "known":
            _store_key(new)
    for code, key in RELEASED_KEYS.get().items():
        with suppress(PigError):  # it is kept, since it may be for another data folder
            accept(key, was_stored=True)
            forget_released_key(code)


def forget_released_key(code: str) -> None:
    RELEASED_KEYS.set({other: key for other, key in RELEASED_KEYS.get().items() if other != code})
    RELEASED_KEY.forget()


def received(about: str, kind: type[T]) -> list[tuple[str, T]]:
    """What this tab's class has sent on a topic, with each sender's nickname."""
    found = rooms().shares(key, about) if (key := current()) else []
    return [(one.nickname, msgspec.json.decode(one.value, type=kind)) for one in found]


def _current_or_new_secret() -> str:
    """This browser's key, or a new one if it has none that could work."""
    held = SECRET.get()
    return held if held and rooms().teachers.key_status(held) != "replaced" else new_teacher_key()


def _store_key(key: str) -> None:
    if key != SECRET.get():
        SECRET.set(key)
        KEPT.forget()
        NEXT_SECRET.forget()
