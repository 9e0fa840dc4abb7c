"""A student's work, kept with their class: what is sent, when, and how it comes back.

Work done in a class is saved under names that have its code, so earlier work is never among it.
The browser's copy is the one in use. Each run ends by sending what has changed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count

import msgspec
import streamlit as st

from pages.ui.components import notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.attempts import MAX_EXPLANATION, WRITING, Attempt, attempts
from pages.ui.state.browser_storage import BrowserStorage, storage
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import STRATEGIES
from pig_core import PigError
from pig_core.classroom.rooms.access import Member
from pig_core.errors import NotAllowedError, TooLargeError
from pig_core.written_rule.recipes import NamedRule, merged

EARLIER_STRATEGIES: StoredItem[tuple[NamedRule, ...]] = StoredItem(
    "room-earlier-strategies", STRATEGIES.kind, ()
)
UNFINISHED = ("picked", "typed")  # parts that are a guess not yet locked in
FINAL = ("guess", "again")
WITH_CONSENT = (*WRITING, "check")  # the rest of a led lesson was always sent
NO_ROOM = (
    "This device has too many strategies for yours to come back. Delete some in the lab, and ask "
    "for another return code."
)


@dataclass
class _Copy:
    """What the class is known to have of this student's."""

    student: tuple[str, int]
    texts: dict[str, str]


def class_code() -> str:
    """Of the class that keeps all this student's lesson work, if one does."""
    member = room.member()
    return member.room.code if member and member.consent == "yes" else ""


def fetch() -> None:
    """Once in each session, put back whatever the class has and this browser lacks."""
    member, membership = room.member(), room.MEMBERSHIP.get()
    if not (member and membership) or (_known(member) and not membership.arrived_by):
        return
    code, browser = member.room.code, storage()
    kept = rooms().work.mine(code, room.TOKEN.get())
    with browser.all_or_none():
        if membership.arrived_by:
            _arrive(member, kept, recovering=membership.arrived_by == "return code")
            room.MEMBERSHIP.set(replace(membership, arrived_by=""))
        for name, text in kept.items():
            is_stale = _part(name, code).startswith(FINAL) and browser.texts.get(name) != text
            if _part(name, code) and (is_stale or name not in browser.texts):
                browser.write(name, text)
    st.session_state["kept-with-class"] = _Copy((code, member.number), kept)


def send() -> None:
    member = room.member()
    if not member or (known := _known(member)) is None:
        return
    code = member.room.code
    new = {name: text for name, text in _to_keep(member).items() if known.texts.get(name) != text}
    if not new:
        return
    try:
        final = [name for name in new if _part(name, code).startswith(FINAL)]
        rooms().work.keep(code, room.TOKEN.get(), new, final)
    except NotAllowedError:
        return  # they are out of the class, and the page is about to say so
    except PigError as error:
        notice.show(
            f"Your latest work is on this device, but has not reached your teacher. {error}"
        )
    else:
        known.texts |= new


def answer(agrees: bool) -> None:
    """For a student who joined before work was kept with a class."""
    if (member := room.member()) and member.consent != "yes":
        EARLIER_STRATEGIES.set(STRATEGIES.get())
        rooms().work.consent(member.room.code, room.TOKEN.get(), agrees)


def earlier_attempts() -> list[Attempt]:
    """Lessons done outside the class that can be handed in, since it has little of them."""
    code, found = class_code(), attempts()
    return [
        attempt
        for attempt, parts in found.items()
        for in_class in [set(found.get(attempt._replace(room=code), []))]
        if code and in_class <= {"guess", "revealed"} and not in_class >= set(parts)
        if not (room.leading(attempt.slug) or attempt.slug.startswith("room-"))
    ]


def earlier_strategies() -> list[NamedRule]:
    return [one for one in STRATEGIES.get() if one in EARLIER_STRATEGIES.get()]


def hand_in(attempt: Attempt) -> None:
    if attempt in earlier_attempts():
        attempt.move_to(class_code())


def hand_in_everything() -> None:
    for attempt in earlier_attempts():
        hand_in(attempt)
    EARLIER_STRATEGIES.forget()


def _known(member: Member) -> _Copy | None:
    known: _Copy | None = st.session_state.get("kept-with-class")
    return known if known and known.student == (member.room.code, member.number) else None


def _part(name: str, code: str) -> str:
    """What follows the class's code in an item's name, or nothing if it is not that class's."""
    return "" if name.startswith("room-") else name.partition(f"-in-{code}-")[2]


def _to_keep(member: Member) -> dict[str, str]:
    browser, agreed = storage(), member.consent == "yes"
    withheld = UNFINISHED if agreed else (*UNFINISHED, *WITH_CONSENT)
    items = {}
    for name, text in browser.texts.items():
        if (part := _part(name, member.room.code)) and not part.startswith(withheld):
            if part.startswith(WRITING):  # only so much of it is ever used
                text = _as_json(StoredItem(name, str, "").get()[:MAX_EXPLANATION])
            items[name] = text
    if agreed and STRATEGIES.name in browser.texts:
        earlier = EARLIER_STRATEGIES.get()
        items[STRATEGIES.name] = _as_json([one for one in STRATEGIES.get() if one not in earlier])
    return items


def _as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _arrive(member: Member, kept: Mapping[str, str], recovering: bool) -> None:
    """This browser may hold work from the same class, done under another nickname."""
    code, browser = member.room.code, storage()
    theirs = replace(STRATEGIES, copy=BrowserStorage(texts=dict(kept))).get()
    EARLIER_STRATEGIES.set(tuple(one for one in STRATEGIES.get() if one not in theirs))
    if recovering and theirs:
        try:
            STRATEGIES.set(merged(STRATEGIES.get(), theirs))
        except TooLargeError:
            st.session_state[room.NEWS] = NO_ROOM
    if recovering or (member.consent == "yes" and not kept):
        for attempt in [one for one in attempts() if one.room == code]:
            names = map(attempt.item_name, attempt.parts())
            if any(kept.get(name) != browser.texts[name] for name in names):
                _set_aside(attempt)


def _set_aside(attempt: Attempt) -> None:
    """It stays in the notebook, as if from another class."""
    others = (f"{attempt.room}X{number}" for number in count(1))
    attempt.move_to(next(one for one in others if attempt._replace(room=one) not in attempts()))
