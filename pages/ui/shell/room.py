"""This browser's place in a class room, if it has one: joining, leaving and sharing."""

from contextlib import suppress
from dataclasses import dataclass, replace
from secrets import token_urlsafe
from typing import TypeVar

import msgspec
import streamlit as st

from pages.ui.components import notice
from pages.ui.server import admission
from pages.ui.server.rooms import rooms
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES
from pig_core import PigError
from pig_core.classroom.rooms.access import Member
from pig_core.classroom.rooms.changes import NEVER_CURRENT
from pig_core.classroom.rooms.codes import new_key, tidy_code
from pig_core.classroom.rooms.endings import NotFoundError
from pig_core.classroom.rooms.limits import Caller
from pig_core.classroom.rooms.marks import Feedback
from pig_core.classroom.rooms.plan import Plan, Step
from pig_core.errors import StorageError

T = TypeVar("T")

POLL = 0.8  # seconds between redrawings of the teacher's live figures
STAMP = "room-stamp"  # in session state
NEWS = "room-news"  # in session state: a notice for the top of the page
JOINED = "room-joined"  # in session state: the code that was last asked for in this tab
NOT_FOUND = (
    "Your class cannot be found just now. You keep your place for when it is back, and can carry "
    "on by yourself."
)


@dataclass(frozen=True)
class Membership:
    code: str
    followed: int = 0  # the last of the teacher's sendings that this browser obeyed
    missing: bool = False  # the student has been told that the class cannot be found
    told: bool = False  # and what the class keeps
    step: Step = "predict"  # the last that it was brought to
    arriving: bool = False  # from joining, until their work has been fetched


KEY = StoredItem("room-key", str, "")  # of the class that this browser is running
KEYS: StoredItem[dict[str, str]] = StoredItem(
    "room-keys", dict[str, str], {}
)  # of all its classes, by code
TOKEN = StoredItem("room-token", str, "")
MEMBERSHIP: StoredItem[Membership | None] = StoredItem("room-membership", Membership, None)


def caller() -> Caller:
    return Caller(storage().session, str(st.context.ip_address))


def token() -> str:
    """What the server knows this browser by. It is made when first needed."""
    if not TOKEN.get():
        TOKEN.set(token_urlsafe(24))
    return TOKEN.get()


def start_class(password: str) -> None:
    """The key is chosen first, so that a second press, cutting this one short, adds no class."""
    key = st.session_state.setdefault("new-key", new_key())
    admission.start_class(rooms(), caller(), RULES.get(), key, password)
    run_class(key)
    del st.session_state["new-key"]


def run_class(key: str) -> None:
    """Become the teacher of the class that this key opens."""
    code = rooms().room(key).code
    leave()
    KEYS.set(KEYS.get() | {code: key})
    KEY.set(key)


def forget_key(key: str) -> None:
    """Only ever at the teacher's word: a key that fails today may work again tomorrow."""
    KEYS.set({code: one for code, one in KEYS.get().items() if one != key})
    if KEY.get() == key:
        KEY.forget()


def member() -> Member | None:
    """As it stood at the start of this run."""
    found: Member | None = st.session_state.get("member")
    return found


def plan() -> Plan | None:
    """The teacher's plan, if this student's class is doing something together."""
    found = member()
    return found.room.plan if found and found.room.plan.activity else None


def join(typed: str) -> None:
    """By a class's code, or by a return code."""
    code, current = tidy_code(typed), MEMBERSHIP.get()
    st.session_state[JOINED] = code
    if current and current.code == code and member():
        return
    joined = admission.join_class(rooms(), caller(), code, token())
    if current and current.code != joined:
        leave()
    MEMBERSHIP.set(Membership(joined, arriving=True))
    st.session_state.pop(NEWS, None)


def leave() -> None:
    if membership := MEMBERSHIP.get():
        with suppress(PigError):  # whatever has become of the room, they are out of it
            rooms().leave(membership.code, TOKEN.get())
        MEMBERSHIP.forget()
    st.session_state.member = None
    _withdraw_not_found()


def look_up() -> Member | None:
    """Read the `member` afresh. A membership is forgotten only when the server knows it is over."""
    state = st.session_state
    state.member, state[STAMP] = None, ""
    if (membership := MEMBERSHIP.get()) is None:
        return None
    try:
        found = rooms().member(membership.code, TOKEN.get())
    except (NotFoundError, StorageError) as error:
        if not membership.missing:
            MEMBERSHIP.set(replace(membership, missing=True))
            state[NEWS] = NOT_FOUND
        if isinstance(error, StorageError):
            state[STAMP] = NEVER_CURRENT  # it is reported as soon as the file can be read
    except PigError as error:
        MEMBERSHIP.forget()
        state[NEWS] = str(error)
    else:
        _withdraw_not_found()
        state.member, state[STAMP] = found, found.stamp
    return member()


def stamp() -> str:
    """Current until there is news for this student. Empty if there can be none."""
    return str(st.session_state.get(STAMP, ""))


def _withdraw_not_found() -> None:
    if st.session_state.get(NEWS) == NOT_FOUND:
        del st.session_state[NEWS]


def leading(slug: str) -> Plan | None:
    """The teacher's plan, if the class is doing this together, whatever this browser's rules."""
    found = plan()
    return found if found and found.activity == slug else None


def is_set(slug: str) -> bool:
    """Whether a lesson is on this student's list, to do at their own pace."""
    found = member()
    return found is not None and slug in found.room.plan.lessons


def holds_answer(slug: str) -> bool:
    """Whether the teacher is leading this, and has yet to reveal its answer or its result."""
    found = leading(slug)
    return bool(found and not found.revealed)


def feedback() -> dict[str, Feedback]:
    """The ticks and comments that the teacher has given this student, by lesson."""
    if (found := member()) is None:
        return {}
    if st.session_state.get("feedback", [""])[0] != found.stamp:
        given = rooms().marks.my_feedback(found.room.code, TOKEN.get())
        said = {slug: one for slug, one in given.items() if one.ticked or one.comment.strip()}
        st.session_state.feedback = (found.stamp, said)
    latest: dict[str, Feedback] = st.session_state.feedback[1]
    return latest


def share(about: str, value: object) -> bool:
    """Send something to the teacher. False, with the reason shown, if it could not be."""
    if (found := member()) is None:
        return False
    try:
        rooms().share(found.room.code, TOKEN.get(), about, msgspec.json.encode(value).decode())
    except PigError as error:
        notice.show(f"That did not reach your teacher. {error}")
        return False
    return True


def received(about: str, kind: type[T]) -> list[tuple[str, T]]:
    """What this browser's class has sent on a topic, with each sender's nickname."""
    found = rooms().shares(KEY.get(), about)
    return [(one.nickname, msgspec.json.decode(one.value, type=kind)) for one in found]
