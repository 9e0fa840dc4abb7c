"""What a student does to one of our components, carried out exactly once.

The browser numbers each press and keeps sending it until told that it was heard. That word travels
with the writes that the press caused, so a server that is killed gives both or neither.
A class stores its writes at once, so it also keeps the id of the press that they reach to.
`components/kit/outbox.js` is the browser's half.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

import msgspec
import streamlit as st

from pages.ui.state import session
from pages.ui.state.browser_storage import storage
from pages.ui.state.class_folder import folder, my_work
from pig_core import PigError

T = TypeVar("T")

MOST_WAITING = 1_000
NOWHERE = "Something that you pressed or typed before the page reloaded did not count."


class Press(msgspec.Struct):
    number: int
    to: str
    value: Any
    spare: bool = False  # nothing is lost if it has nowhere to go
    id: Annotated[str, msgspec.Meta(max_length=40, pattern=r"^\w*$")] = ""


class Delivery(msgspec.Struct):
    session: str
    presses: Annotated[list[Press], msgspec.Meta(max_length=MOST_WAITING)]


@dataclass
class Inbox:
    """A handler outlasts its page, so that a press still counts once the student has moved on."""

    handlers: dict[str, tuple[Any, Callable[[Any], None]]] = field(default_factory=dict)
    waiting: list[Press] = field(default_factory=list)
    heard: int = 0  # the number of the last press that was carried out
    heard_by: dict[str, int] = field(default_factory=dict)  # the same, for each handler
    last_id: str = ""
    refused: int = 0  # how many did not count


def inbox() -> Inbox:
    found: Inbox | None = session.get("inbox")
    if found is None:
        session.put("inbox", found := Inbox())
    return found


def listen(key: str, kind: type[T], on_press: Callable[[T], None]) -> int:
    """Hand the presses for this key to `on_press`. Gives the number of the last that it had."""
    inbox().handlers[key] = (kind, on_press)
    return inbox().heard_by.get(key, 0)


def receiver(key: str) -> Callable[[], None]:
    """The callback of a component. Any of them may bring the presses of all the others."""

    def receive() -> None:
        if key not in st.session_state:  # it has just left the page, so the tab will send again
            return
        try:
            delivery = msgspec.convert(st.session_state[key]["presses"], Delivery)
        except msgspec.ValidationError:
            return
        if delivery.session == storage().session:
            inbox().waiting = delivery.presses

    return receive


def carry_out() -> None:
    """Act on the new presses, in order. Each is all or none, since a run can stop anywhere."""
    box, browser = inbox(), storage()
    stored = kept.last_press if (kept := folder()) else ""  # its receipt may have been lost
    done = max((press.number for press in box.waiting if stored and press.id == stored), default=0)
    for press in box.waiting:
        if press.number > box.heard:
            with browser.all_or_none(), my_work().all_or_none():
                refusal = _act(box, press) if press.number > done else ""
            box.last_id = press.id
            box.heard = box.heard_by[press.to] = press.number
            if refusal:
                box.refused += 1
                st.toast(refusal, duration="long")
    box.waiting = []


def _act(box: Inbox, press: Press) -> str:
    """Why the press did not count, if it did not."""
    if press.to not in box.handlers:
        return "" if press.spare else NOWHERE
    kind, handler = box.handlers[press.to]
    try:
        handler(msgspec.convert(press.value, kind))
    except msgspec.ValidationError:
        return "That press did not count, because it could not be read."
    except PigError as error:
        return str(error)
    return ""
