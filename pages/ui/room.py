"""This browser's place in a class room, if it has one: following the teacher, and sharing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from secrets import token_urlsafe
from time import sleep
from typing import TypeVar

import msgspec
import streamlit as st

from pages.ui.saved import Kept
from pages.ui.settings import CLASS_SEED, RULES
from pages.ui.store import store
from pig_core import PigError, Rules
from pig_core.classroom.codes import Brake, tidy_code
from pig_core.classroom.rooms import (
    Member,
    Plan,
    Rooms,
    StorageError,
    UnknownCodeError,
    default_path,
)
from pig_core.words import rules_name

T = TypeVar("T")

POLL = 0.8  # seconds
PRIVATE = "room-"  # items with this prefix are secrets, and stay out of the notebook file


@dataclass(frozen=True)
class Membership:
    code: str
    followed: int = 0  # the last of the teacher's sendings that this browser obeyed


KEY = Kept("room-key", str, "")
TOKEN = Kept("room-token", str, "")
MEMBERSHIP: Kept[Membership | None] = Kept("room-membership", Membership, None)

_rooms_at, _brake = cache(Rooms), Brake()


def rooms() -> Rooms:
    return _rooms_at(default_path())


@contextmanager
def explaining() -> Iterator[None]:
    """For fragments, which run outside the page's own handling of errors."""
    try:
        yield
    except PigError as error:
        st.warning(str(error))


def member() -> Member | None:
    """As it stood at the start of this run."""
    found: Member | None = st.session_state.get("member")
    return found


def join(typed: str) -> None:
    code, current = tidy_code(typed), MEMBERSHIP.get()
    if current and current.code == code:
        return
    who = (store().session, f"at {st.context.ip_address}")
    sleep(_brake.delay(*who))
    if not TOKEN.get():
        TOKEN.set(token_urlsafe(24))
    try:
        rooms().join(code, TOKEN.get())
    except UnknownCodeError:
        _brake.missed(*who)
        raise
    MEMBERSHIP.set(Membership(code))
    st.session_state.pop("shared", None)
    st.session_state.pop("room-news", None)


def follow(pages: Sequence[st.Page]) -> None:
    """Go where the teacher sends the class, and keep watching for more."""
    st.session_state.member = None
    if (membership := MEMBERSHIP.get()) is None:
        return
    try:
        st.session_state.member = found = rooms().member(membership.code, TOKEN.get())
    except StorageError:
        _watch(membership.code, None)
        return
    except PigError as error:
        MEMBERSHIP.forget()
        st.session_state["room-news"] = str(error)
        return
    plan = found.room.plan
    if plan.sent != membership.followed:
        MEMBERSHIP.set(replace(membership, followed=plan.sent))
        if page := next(
            (one for one in pages if plan.activity and one.url_path == plan.activity), None
        ):
            RULES.set(plan.rules)
            CLASS_SEED.set(None)  # pooling samples means nothing if they are all the same
            st.switch_page(page)
    _watch(membership.code, found.room.version)


@st.fragment(run_every=POLL)
def _watch(code: str, shown: int | None) -> None:
    try:
        version = rooms().member(code, TOKEN.get()).room.version
    except StorageError:
        return
    except PigError:
        version = -1
    if version != shown:
        st.rerun()


def leading(slug: str, rules: Rules) -> Plan | None:
    """The teacher's plan, if the class is doing this lesson together under these rules."""
    found = member()
    plan = found.room.plan if found else None
    return plan if plan and (plan.activity, plan.rules) == (slug, rules) else None


def topic(kind: str, plan: Plan) -> str:
    return f"{kind}: {plan.activity}, {rules_name(plan.rules)}"


def share(about: str, value: object, final: bool = False) -> bool:
    """Send something to the teacher, once. False, with the reason shown, if it could not be."""
    found, text = member(), msgspec.json.encode(value).decode()
    sent = st.session_state.setdefault("shared", {})
    if found and sent.get(about) != text:
        try:
            rooms().share(found.room.code, TOKEN.get(), about, text, final)
        except PigError as error:
            st.warning(f"That did not reach your teacher. {error}")
            return False
        sent[about] = text
    return found is not None


def shared(about: str, kind: type[T]) -> dict[str, T]:
    """What each student has sent this browser's class on a topic, by nickname."""
    rows = rooms().shares(KEY.get(), about)
    return {name: msgspec.json.decode(value, type=kind) for name, _, value in rows}
