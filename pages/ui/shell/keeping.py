"""A student's work, kept with their class: what is sent, when, and how it comes back.

Work done in a class is saved under names that have its code, so earlier work is never among it.
The browser's copy is the one in use. Each run ends by sending what has changed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import msgspec
import streamlit as st

from pages.ui.components import notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state import class_strategies
from pages.ui.state.attempts import MAX_EXPLANATION, WRITING, attempts, part_in
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.classroom.rooms.access import Member
from pig_core.errors import NotAllowedError, TooLargeError

Who = tuple[str, int]  # a class's code, and a student's number in it

WHOSE: StoredItem[Who | None] = StoredItem("room-student", Who, None)  # this browser's class work
UNFINISHED = ("picked", "typed")  # parts that are a guess not yet locked in
FINAL = ("guess", "again")
WITHOUT_CONSENT = (*FINAL, "trials", "dealt", "revealed")  # a led lesson's guesses and trials
FAILURE_SHOWN = "unsent-because"  # in session state: the reason that the page gives for unsent work
NO_ROOM = (
    "This device has too many strategies for yours to come back. Your class still has them. Delete "
    "some in the lab, and refresh the page."
)


@dataclass
class _Copy:
    """What the class is known to have of this student's."""

    who: Who
    texts: dict[str, str]


def class_code() -> str:
    """Of the class that keeps all this student's lesson work, if one does."""
    member = room.member()
    return member.room.code if member and member.consent == "yes" else ""


def fetch() -> None:
    """Once in each session, learn what the class has, and put back what this browser has lost."""
    member, membership = room.member(), room.MEMBERSHIP.get()
    if not (member and membership):
        return
    who, known = (member.room.code, member.number), _copy()
    is_someone_else = WHOSE.get() not in (None, who)
    if known and not membership.arriving and (known.who == who or is_someone_else):
        return  # in the second case, another tab has used a return code, and this one is behind
    kept = rooms().work.mine(member.room.code, room.TOKEN.get())
    with storage().all_or_none():
        if membership.arriving or is_someone_else:
            _set_aside_what_differs(member, kept, is_someone_else)
            room.MEMBERSHIP.set(replace(membership, arriving=False))
        _restore(member.room.code, kept, everything=membership.arriving or WHOSE.get() != who)
        if WHOSE.get() != who:
            WHOSE.set(who)
    st.session_state["kept-with-class"] = _Copy(who, kept)


def _send() -> str:
    """Send the class what it lacks. Gives the reason if that failed, or else an empty string."""
    member, known = room.member(), _copy()
    if not (member and known and (new := _unsent())):
        return ""
    code = member.room.code
    try:
        final = [name for name in new if part_in(name, code).startswith(FINAL)]
        rooms().work.keep(code, room.TOKEN.get(), new, final)
    except NotAllowedError:
        return ""  # they are out of the class, and the page is about to say so
    except PigError as error:
        return str(error)
    known.texts |= new
    return ""


def send_from_page() -> None:
    """Send, and show a notice if that fails."""
    st.session_state[FAILURE_SHOWN] = failure = _send()
    if failure:
        notice.show(
            f"Your latest work is on this device, but has not reached your teacher. {failure}"
        )


def send_from_fragment() -> None:
    """Send, and redraw the page if its notice, or its lack of one, is no longer true."""
    if _send() != st.session_state.get(FAILURE_SHOWN, ""):
        st.rerun()


def has_everything() -> bool:
    """Whether the class has all that this student has done in it."""
    return bool(class_code() and _copy()) and not _unsent()


def _copy() -> _Copy | None:
    known: _Copy | None = st.session_state.get("kept-with-class")
    return known


def _unsent() -> dict[str, str]:
    member, known = room.member(), _copy()
    if not (member and known and known.who == (member.room.code, member.number)):
        return {}
    return {name: text for name, text in _to_keep(member).items() if known.texts.get(name) != text}


def _to_keep(member: Member) -> dict[str, str]:
    browser, code, items = storage(), member.room.code, {}
    for name, text in browser.texts.items():
        if not (part := part_in(name, code)) or part.startswith(UNFINISHED):
            continue
        if member.consent != "yes" and not part.startswith(WITHOUT_CONSENT):
            continue
        if part.startswith(WRITING):  # only so much of it is ever used
            text = msgspec.json.encode(StoredItem(name, str, "").get()[:MAX_EXPLANATION]).decode()
        if not browser.is_damaged(name):
            items[name] = text
    made = class_strategies.made_in(code).name
    if member.consent == "yes" and made in browser.texts and not browser.is_damaged(made):
        items[made] = browser.texts[made]
    return items


def _restore(code: str, kept: Mapping[str, str], everything: bool) -> None:
    """Other times, an item may be missing because its press is about to be sent again."""
    browser = storage()
    for name, text in kept.items():
        is_changed = part_in(name, code).startswith(FINAL) and browser.texts.get(name) != text
        if is_changed or (everything and name not in browser.texts) or browser.is_damaged(name):
            browser.write(name, text)
            browser.damaged.pop(name, None)
    try:
        class_strategies.put_on_shelf(code)
    except TooLargeError:
        st.session_state[room.NEWS] = NO_ROOM


def _set_aside_what_differs(member: Member, kept: Mapping[str, str], is_someone_else: bool) -> None:
    """It was done under another nickname, or while out of the class, or is an old copy."""
    code = member.room.code
    class_strategies.made_in(code).forget()
    if member.consent != "yes" and not is_someone_else:
        return
    differing = {name for name, text in _to_keep(member).items() if kept.get(name) != text}
    for attempt in [one for one in attempts() if one.room == code]:
        if differing.intersection(map(attempt.item_name, attempt.parts())):
            attempt.move_to(attempt.spare_room())
