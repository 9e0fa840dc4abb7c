"""Presses: whatever a user does to one of our components, carried out exactly once.

The browser numbers each press and keeps sending it until a receipt acknowledges it. The receipt
carries the writes that the press caused, so a server that is killed gives both or neither.
A class stores its writes at once, so it also keeps the id of the last press that they include.

`components/kit/outbox.js` is the browser's half, and docs/programming/one-press.md follows a press.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
import streamlit as st

from pages.ui.state import session
from pages.ui.state.browser_storage import storage
from pages.ui.state.class_folder import folder, my_work
from pages.ui.undocumented.server import uninterrupted
from pig_core import PigError
from pig_core.classroom.released_names import read_name

T = TypeVar("T")

MOST_WAITING, MOST_REASONS = 1_000, 3
NO_HANDLER = "Something that you pressed or typed before the page reloaded did not count."
BUTTON_GONE = "That press did not count, because its button has gone."


class Press(msgspec.Struct, rename="camel"):
    """One press, as the browser sends it."""

    number: int
    to: str  # the key of its handler
    value: Any
    optional: bool = False  # nothing is lost if it has no handler
    needs_page: bool = False  # it waits until the page has been drawn with every earlier change
    id: Annotated[str, msgspec.Meta(max_length=40, pattern=r"^\w*$")] = ""


class Delivery(msgspec.Struct):
    """All the presses that a tab has not had acknowledged, oldest first."""

    session: str
    presses: Annotated[list[Press], msgspec.Meta(max_length=MOST_WAITING)]


class Handler(NamedTuple):
    """The type of a component's presses, and the function that acts on one."""

    kind: Any
    act: Callable[[Any], object]


@dataclass
class Inbox:
    """A session's presses, and their handlers by key.

    `handlers` outlast their page, so that a press still counts once the student has moved on.
    `page_handlers` act on what was drawn, so they last only until the page is drawn again.
    """

    handlers: dict[str, Handler] = field(default_factory=dict)
    page_handlers: dict[str, Handler] = field(default_factory=dict)
    page_name: Callable[[], str] = str
    page_is_current: bool = False  # it was drawn to its end, and nothing has changed since
    delivered: list[Press] = field(default_factory=list)  # the latest delivery
    acknowledged: int = 0  # the number of the last press that was carried out
    acknowledged_by: dict[str, int] = field(default_factory=dict)  # the same, for each key
    last_id: str = ""
    refused: int = 0  # how many did not count
    reasons: list[str] = field(default_factory=list)  # for the last few of those

    @property
    def waiting(self) -> list[Press]:
        return [press for press in self.delivered if press.number > self.acknowledged]


def inbox() -> Inbox:
    found: Inbox | None = session.get("inbox")
    if found is None:
        session.put("inbox", found := Inbox())
    return found


def listen(key: str, kind: type[T], act: Callable[[T], object], needs_page: bool = False) -> int:
    """Register the handler for a key. Return the number of its last press."""
    box = inbox()
    (box.page_handlers if needs_page else box.handlers)[key] = Handler(kind, act)
    return box.acknowledged_by.get(key, 0)


def on_this_page(key: str) -> str:
    """The key of a page's handler. A press that has waited must not reach its like on another."""
    return f"{inbox().page_name()}/{key}"


def just_pressed(key: str) -> bool:
    """Whether a page's handler has had a press, whose receipt the browser may not have yet."""
    box = inbox()
    number = box.acknowledged_by.get(on_this_page(key))
    return any(press.number == number for press in box.delivered)


def receiver(key: str) -> Callable[[], None]:
    """The callback by which a component takes a delivery, which may be for any component."""

    def receive() -> None:
        with uninterrupted():
            if key not in st.session_state:  # it has just left the page, so the tab will send again
                return
            try:
                delivery = msgspec.convert(st.session_state[key]["presses"], Delivery)
            except msgspec.ValidationError:
                return
            if delivery.session == storage().session:
                inbox().delivered = delivery.presses

    return receive


def carry_out() -> None:
    """Act on the waiting presses in order, up to one that needs the page to be drawn first."""
    box = inbox()
    if not (waiting := box.waiting):
        return
    stored = kept.last_press if (kept := folder()) else ""  # its receipt may have been lost
    done = max((press.number for press in waiting if stored and press.id == stored), default=0)
    for press in waiting:
        if press.needs_page and not box.page_is_current:
            return
        if press.number > box.acknowledged:
            with uninterrupted():
                box.last_id = press.id
                box.acknowledged = box.acknowledged_by[press.to] = press.number
                if press.number > done:
                    _dispatch(press)


def _dispatch(press: Press) -> None:
    handlers = inbox().page_handlers if press.needs_page else inbox().handlers
    handler = handlers.get(press.to) or handlers.get(_upgraded(press.to))
    if handler is None:
        if not press.optional:
            _refuse(BUTTON_GONE if press.needs_page else NO_HANDLER)
        return
    try:
        apply(lambda: handler.act(msgspec.convert(press.value, handler.kind)))
    except msgspec.ValidationError:
        _refuse("That press did not count, because it could not be read.")


def _upgraded(key: str) -> str:
    """Today's key for a press that has waited in a tab since version 1 of saved work."""
    name = key.removeprefix("field-")
    return key.replace(name, old.key.name) if (old := read_name(name)) else key


def apply(action: Callable[[], object]) -> None:
    """Make one change to its end, or say why it was refused. A crash saves none of it.

    Presses come through here, and so does any callback of one of Streamlit's widgets.
    """
    with uninterrupted(), storage().all_or_none(), my_work().all_or_none():
        inbox().page_is_current = False
        try:
            action()
        except PigError as error:
            _refuse(str(error))


def _refuse(reason: str) -> None:
    """Have the receipt say why. A tab's first toast is lost if another run soon follows it."""
    box = inbox()
    box.refused, box.reasons = box.refused + 1, [*box.reasons, reason][-MOST_REASONS:]


@contextmanager
def drawing_page(name: Callable[[], str]) -> Iterator[None]:
    """Replace the page's handlers with those that are registered inside this block."""
    box = inbox()
    box.page_handlers, box.page_name, box.page_is_current = {}, name, False
    try:
        yield
    except Exception:  # a crash, after which no more will be drawn. Stopping a run is not one
        box.page_is_current = True
        raise
    box.page_is_current = True
