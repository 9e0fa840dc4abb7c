"""Work kept on the student's own device, in the browser's localStorage.

Each item is stored apart, as JSON, so two tabs that answer different questions cannot
overwrite each other. `components/tab/storage.js` is the browser's half, and
docs/programming/saved-work.md has the format.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any

import msgspec

from pages.ui.state import session

NAMESPACE = 1  # in every key of localStorage, whatever the version of the format
MAX_ITEM, MAX_VISITOR, MAX_FRAGMENT = 500_000, 40, 200  # characters
EVERYTHING = "*"  # deleting this name clears the device
RESTART = "!"  # writing this name reloads its tabs, so that no session keeps anything
PRIVATE = "room-"  # items with this prefix belong to the device, and stay out of the notebook file


class Snapshot(msgspec.Struct):
    """What the browser holds, and the number of the last write that it carried out."""

    items: dict[str, str]
    session: str = ""  # which it is meant for. Scripts of another version never learn the name
    applied: int = 0
    blocked: bool = False
    opened: bool = False  # the address was opened, not refreshed or gone back to
    returned: bool = False  # Back or Forward led to the address
    arrived: bool = False  # the tab is new, or is waking after a while untouched
    visitor: str = ""  # a random name that all of this browser's tabs share
    spare_token: str = ""  # a secret that this tab keeps through a refresh
    fragment: str = ""  # what followed "#" in the address that was opened
    fragment_id: int = 0  # tells it from the last, since it is sent until it has been acknowledged


@dataclass
class Items:
    """Saved items, as JSON texts by name: a browser's, a student's in a class, or a file's."""

    texts: dict[str, str] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)  # the texts that have been decoded
    damaged: dict[str, str] = field(default_factory=dict)  # each with the text that was bad

    def decode(self, name: str, kind: Any) -> Any:
        """The stored value, or `msgspec.UNSET` if there is none that can be read."""
        if name in self.texts:
            try:
                if len(self.texts[name]) <= MAX_ITEM:
                    return msgspec.json.decode(self.texts[name], type=kind)
            except (ValueError, RecursionError, msgspec.DecodeError):
                pass
            self.damaged[name] = self.texts[name]
        return msgspec.UNSET

    def is_damaged(self, name: str) -> bool:
        """Whether an item failed to decode. It is checked against its kind only when it is read."""
        return name in self.damaged and self.damaged[name] == self.texts.get(name)

    def write(self, name: str, text: str | None) -> None:
        self.values.pop(name, None)
        _put(self.texts, name, text)

    def browser_name(self, name: str) -> str:
        """The name under which the browser itself may save a change to an item."""
        return name

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        """Undo the writes of this block if it raises."""
        before = {name: copy(part) for name, part in vars(self).items()}
        try:
            yield
        except Exception:
            vars(self).update(before)
            raise

    def drop_damaged(self) -> None:
        """Forget the damaged items, except those that have been saved afresh since."""
        for name in filter(self.is_damaged, self.damaged):
            self.write(name, None)
        self.damaged.clear()


@dataclass
class BrowserStorage(Items):
    """One tab's copy of the saved work, with the writes that the browser has yet to confirm."""

    session: str = field(default_factory=token_hex)
    visitor: str = field(default_factory=token_hex)  # who it is, in the server's queues
    loaded: bool = False
    blocked: bool = False
    opened: bool = False  # as the first snapshot has it
    arrived: bool = False  # the same, until it is acted on
    link_is_spent: bool = False  # any link in the address has been followed already
    spare_token: str = ""
    fragment: str = ""  # until it is acted on
    fragment_id: int | None = None
    writes: dict[str, tuple[int, str | None]] = field(default_factory=dict)
    written: int = 0
    is_restarting: bool = False  # the browser has been told to reload, which ends this session

    def load(self, snapshot: Snapshot) -> None:
        """Take in what the browser holds, under any writes that it has yet to carry out."""
        if not self.loaded:
            self.opened, self.arrived = snapshot.opened, snapshot.arrived
            self.link_is_spent = snapshot.returned
            self.visitor = snapshot.visitor[:MAX_VISITOR] or self.visitor
            self.spare_token = snapshot.spare_token[:MAX_VISITOR]
        if snapshot.fragment and snapshot.fragment_id != self.fragment_id:
            self.fragment, self.fragment_id = snapshot.fragment[:MAX_FRAGMENT], snapshot.fragment_id
        self.writes = {name: w for name, w in self.writes.items() if w[0] > snapshot.applied}
        texts = {} if EVERYTHING in self.writes else dict(snapshot.items)
        for name, (_, text) in self.writes.items():
            _put(texts, name, text)
        same = {name for name in self.values if texts.get(name) == self.texts.get(name)}
        self.values = {name: self.values[name] for name in same}
        self.texts, self.loaded, self.blocked = texts, True, snapshot.blocked
        for name in texts:
            self.decode(name, msgspec.Raw)

    def write(self, name: str, text: str | None) -> None:
        self.written += 1
        self.writes[name] = (self.written, text if len(text or "") <= MAX_ITEM else None)
        super().write(name, self.writes[name][1])

    def clear(self) -> None:
        for held in (self.texts, self.values, self.damaged, self.writes):
            held.clear()
        self.write(EVERYTHING, None)
        self.is_restarting = True

    def restart(self, page: str | None = None) -> None:
        """Have the browser finish its writes, and load this page, or else its own, in each tab."""
        self.spare_token, self.is_restarting = "", True
        self.write(RESTART, page and f'"{page}"')


def _put(texts: dict[str, str], name: str, text: str | None) -> None:
    if text is None:
        texts.pop(name, None)
    else:
        texts[name] = text


def storage() -> BrowserStorage:
    found: BrowserStorage | None = session.get("storage")
    if found is None:
        session.put("storage", found := BrowserStorage())
    return found
