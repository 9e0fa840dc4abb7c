"""Rate-limited actions that anyone may ask for: starting, joining and signing in."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from pages.ui.server import permission
from pig_core.classroom.access import Key, Member
from pig_core.classroom.codes import TEACHER_KEY_LENGTH, UnknownCodeError, is_card_code
from pig_core.classroom.rate_limits import (
    JOINS,
    NEW_CLASSES,
    NEW_TABLES,
    WRONG_CARDS,
    WRONG_CODES,
    WRONG_KEYS,
    Caller,
    RateLimit,
)
from pig_core.classroom.store import Rooms
from pig_core.classroom.teachers import REPLACED
from pig_core.errors import InputError, NotAllowedError
from pig_core.rules import Rules


def start_class(rooms: Rooms, caller: Caller, rules: Rules, secret: str, password: str = "") -> Key:
    permission.require(rooms.database, caller, password, "start a class")
    _throttle(rooms, caller, NEW_CLASSES)
    NEW_CLASSES.count(rooms.database, caller)
    return rooms.create(rules, secret)


def check_teacher_key(rooms: Rooms, caller: Caller, key: str) -> None:
    """Refuse a sign-in key that is not a teacher's here."""
    if len(key) != TEACHER_KEY_LENGTH:
        raise InputError(
            f"A sign-in key has {TEACHER_KEY_LENGTH} letters and numbers, in groups of four."
        )
    _throttle(rooms, caller, WRONG_KEYS)
    if (status := rooms.teachers.key_status(key)) != "known":
        WRONG_KEYS.count(rooms.database, caller)
        unknown = "No teacher here has that key. Check it, and try again."
        raise NotAllowedError(REPLACED if status == "replaced" else unknown)


def join_class(rooms: Rooms, caller: Caller, code: str, token: str, is_new: bool = False) -> Member:
    """Sign a device in by the code on a card, or as a new student by a class's code."""
    if is_card_code(code):
        _throttle(rooms, caller, JOINS)
        with WRONG_CARDS.count_failure(rooms.database, caller):
            member = rooms.sign_ins.with_card(code, token)
        JOINS.count(rooms.database, caller)
        return member
    with _code_attempt(rooms, caller):
        return rooms.sign_ins.walk_in(code, token, is_new)


def open_table(rooms: Rooms, caller: Caller, rules: Rules, token: str) -> str:
    """Open a shared table, and return its code."""
    _throttle(rooms, caller, NEW_TABLES)
    NEW_TABLES.count(rooms.database, caller)
    return rooms.tables.open(rules, token, caller.address)


def join_table(rooms: Rooms, caller: Caller, code: str, token: str) -> None:
    with _code_attempt(rooms, caller):
        rooms.tables.join(code, token)


@contextmanager
def _code_attempt(rooms: Rooms, caller: Caller) -> Iterator[None]:
    """Throttle an attempt to join, and count it as a join or as a wrong code."""
    _throttle(rooms, caller, WRONG_CODES, JOINS)
    try:
        yield
    except UnknownCodeError:
        WRONG_CODES.count(rooms.database, caller)
        raise
    JOINS.count(rooms.database, caller)


def _throttle(rooms: Rooms, caller: Caller, *limits: RateLimit) -> None:
    """Sleep for the longest delay. A right answer waits too, so a guesser learns nothing."""
    time.sleep(max(limit.delay(rooms.database, caller) for limit in limits))
