"""All of someone's saved work as one file, to carry to another device."""

import hashlib
import json
from collections.abc import Mapping

import msgspec

from pages.ui.state import released_items
from pages.ui.state.attempts import ANSWERS, WRITING, Attempt, attempts
from pages.ui.state.browser_storage import EVERYTHING, MAX_ITEM, RESTART, Items, storage
from pages.ui.state.class_folder import is_private, my_work
from pages.ui.state.settings import PRACTICE_SEED, STRATEGIES
from pig_core.classroom.work import FINAL
from pig_core.classroom.work_key import PRACTICE, key_named
from pig_core.errors import InputError, TooLargeError
from pig_core.rule_words.recipes import merged

FORMAT, VERSION = "pig-lab notebook", 2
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
    """The items that may travel in a file.

    Sign-ins stay on their device. With the practice seed, a guest could preview marked questions.
    """
    staying = (EVERYTHING, RESTART, PRACTICE_SEED.name)
    kept = (name for name in items if not is_private(name) and name not in staying)
    return {name: items[name] for name in kept}


def pack(items: dict[str, str]) -> bytes:
    whole = File(FORMAT, VERSION, items, _checksum(items))
    return json.dumps(msgspec.to_builtins(whole), indent=1).encode()


def of_my_work() -> bytes:
    """The notebook file of whoever is here, without any item that is damaged."""
    work = my_work()
    return pack(portable({n: text for n, text in work.texts.items() if not work.is_damaged(n)}))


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
    released_items.upgrade(items := Items(portable(whole.items)))
    return items.texts


def name_in(items: Mapping[str, str]) -> str:
    """The name that its owner handed in under, if any."""
    name = Items(dict(items)).decode("name", str)
    return name.strip() if isinstance(name, str) else ""


def load(items: Mapping[str, str]) -> None:
    """Put a file's items in place of the device's, each attempt whole, and pool the strategies."""
    try:
        theirs = msgspec.json.decode(items.get(STRATEGIES.name, "[]"), type=STRATEGIES.kind)
    except msgspec.DecodeError:
        raise InputError("The strategies in this file are damaged.") from None
    shelf = merged(STRATEGIES.get(), theirs)  # the last thing that can fail
    file = Items(portable(items))
    for attempt in attempts(file):
        _clear_or_archive(attempt, file)
    for name, text in file.texts.items():
        if not _is_practice_that_stands(name, text):
            storage().write(name, text)
    STRATEGIES.set(shelf)


def _is_practice_that_stands(name: str, offered: str) -> bool:
    """Whether the device has a first try of this name, or more practice than the file offers."""
    key, mine = key_named(name), storage().texts.get(name)
    if key is None or key.lesson != PRACTICE or mine is None:
        return False
    return key.part in FINAL or len(mine) > len(offered)


def _clear_or_archive(attempt: Attempt, file: Items) -> None:
    """Clear the device's attempt for the file's, so that no part of one is paired with the other.

    If it has an answer that the file lacks, or more writing or verdicts, it is kept whole, as an
    earlier attempt.
    """
    mine, theirs = attempt.texts(), attempt.texts(file)
    if theirs.items() <= mine.items():
        return
    answers = {key for key in mine if key.part in (*ANSWERS, *WRITING)}
    growing = [key for key in mine if key.part in WRITING or key.part.endswith("-earlier")]
    has_more = any(len(mine[key]) > len(theirs.get(key, "")) for key in growing)
    if answers <= theirs.keys() and not has_more:
        attempt.erase()
    else:
        attempt.move_to(attempt.unused(storage(), file))
