"""All of a device's saved work as one file, to carry to another device."""

import hashlib
import json
from collections.abc import Mapping

import msgspec
import streamlit as st

from pages.ui.state.attempts import WRITING, Attempt, attempts
from pages.ui.state.browser_storage import (
    EVERYTHING,
    MAX_ITEM,
    PRIVATE,
    VERSION,
    BrowserStorage,
    storage,
)
from pages.ui.state.settings import STRATEGIES
from pig_core.errors import InputError, TooLargeError
from pig_core.written_rule.recipes import merged

FORMAT = "pig-lab notebook"
MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 10**6
MAX_ITEMS = 5_000


class Header(msgspec.Struct):
    format: str
    version: int


class File(Header):
    items: dict[str, str]
    checksum: str


def _checksum(items: Mapping[str, str]) -> str:
    return hashlib.sha256(json.dumps(items, sort_keys=True).encode()).hexdigest()


def portable(items: Mapping[str, str]) -> dict[str, str]:
    """The items that may travel in a file. A class's keys stay on their device."""
    return {
        name: text for name, text in items.items() if not name.startswith((PRIVATE, EVERYTHING))
    }


def pack(items: dict[str, str]) -> bytes:
    whole = File(FORMAT, VERSION, items, _checksum(items))
    return json.dumps(msgspec.to_builtins(whole), indent=1).encode()


def save_button(where: str) -> None:
    browser = storage()

    def file() -> bytes:  # made at the click, so it has all that was saved since the page was drawn
        texts = dict(browser.texts)
        return pack(
            portable({n: text for n, text in texts.items() if browser.damaged.get(n) != text})
        )

    st.download_button(
        "Save to a file",
        file,
        "my-pig-notebook.json",
        "application/json",
        key=f"save-{where}",
        icon=":material/save:",
        on_click="ignore",
    )


def unpack(data: bytes) -> dict[str, str]:
    """The items in a file, or a PigError that says what is wrong with it."""
    not_ours = "This is not a Pig Lab notebook file. Choose the one made by “Save to a file”."
    damaged = "This notebook file is damaged, or was changed after it was saved."
    if len(data) > MAX_BYTES:
        raise TooLargeError(f"A notebook file can be {MAX_MEGABYTES} MB at most.")
    if not data.strip():
        raise InputError("This file is empty.")
    try:
        found = json.loads(data)  # which also reads a byte-order mark, and UTF-16
        header = msgspec.convert(found, Header)
    except (ValueError, RecursionError, msgspec.ValidationError):
        raise InputError(damaged if FORMAT.encode() in data[:100] else not_ours) from None
    if header.format != FORMAT:
        raise InputError(not_ours)
    if header.version > VERSION:
        raise InputError(
            "This file comes from a newer Pig Lab. Ask your teacher to update this one."
        )
    try:
        whole = msgspec.convert(found, File)
    except (ValueError, msgspec.ValidationError):
        raise InputError(damaged) from None
    too_big = len(whole.items) > MAX_ITEMS or any(len(t) > MAX_ITEM for t in whole.items.values())
    if too_big or whole.checksum != _checksum(whole.items):
        raise InputError(damaged)
    return whole.items


def name_in(items: Mapping[str, str]) -> str:
    """The name that its owner handed in under, if any."""
    name = BrowserStorage(texts=dict(items)).decode("name", str)
    return name.strip() if isinstance(name, str) else ""


def load(items: Mapping[str, str]) -> None:
    """Put a file's items in place of the device's, each attempt whole, and pool the strategies."""
    try:
        theirs = msgspec.json.decode(items.get(STRATEGIES.name, "[]"), type=STRATEGIES.kind)
    except msgspec.DecodeError:
        raise InputError("The strategies in this file are damaged.") from None
    shelf = merged(STRATEGIES.get(), theirs)  # the last thing that can fail
    file = BrowserStorage(texts=portable(items))
    for attempt in attempts(file):
        _make_way(attempt, file)
    for name, text in file.texts.items():
        storage().write(name, text)
    STRATEGIES.set(shelf)


def _make_way(attempt: Attempt, file: BrowserStorage) -> None:
    """Clear the device's attempt for the file's, so that no part of one is paired with the other.

    If it has an answer that the file lacks, or more writing or verdicts, it is set aside whole.
    """
    mine, theirs = attempt.texts(), attempt.texts(file)
    if theirs.items() <= mine.items():
        return
    answers = {*attempts().get(attempt, ()), *mine.keys() & WRITING} - {"revealed"}
    growing = [part for part in mine if part in WRITING or part.endswith("-earlier")]
    has_more = any(len(mine[part]) > len(theirs.get(part, "")) for part in growing)
    if answers <= theirs.keys() and not has_more:
        attempt.erase()
    else:
        attempt.move_to(attempt.spare_room(file))
