"""Starting a class or a table, and joining one: what a stranger can ask for, behind its limits."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pig_core.classroom.rooms.codes import UnknownCodeError, is_return_code
from pig_core.classroom.rooms.database import hashed
from pig_core.classroom.rooms.limits import (
    JOINS,
    NEW_CLASSES,
    NEW_TABLES,
    WRONG_CODES,
    WRONG_PASSWORDS,
    Caller,
    RateLimit,
)
from pig_core.classroom.rooms.store import Rooms
from pig_core.errors import NotAllowedError
from pig_core.rules import Rules


def teachers_password() -> str:
    """Empty if anyone may start a class."""
    return os.environ.get("PIG_LAB_TEACHER_PASSWORD", "").strip()


def start_class(rooms: Rooms, caller: Caller, rules: Rules, key: str, password: str = "") -> None:
    _wait(rooms, caller, WRONG_PASSWORDS, NEW_CLASSES)
    wanted = teachers_password()
    if wanted and not secrets.compare_digest(hashed(password.strip()), hashed(wanted)):
        WRONG_PASSWORDS.count(rooms.database, caller)
        raise NotAllowedError(
            "That is not the teachers' password. Ask whoever looks after Pig Lab."
        )
    NEW_CLASSES.count(rooms.database, caller)
    rooms.create(rules, key)


def join_class(rooms: Rooms, caller: Caller, code: str, token: str) -> str:
    """By a class's code or by a return code. Gives the class's."""
    with _trying_a_code(rooms, caller):
        member = (rooms.return_codes.use if is_return_code(code) else rooms.join)(code, token)
    return member.room.code


def open_table(rooms: Rooms, caller: Caller, rules: Rules, token: str) -> str:
    """Gives its code."""
    _wait(rooms, caller, NEW_TABLES)
    NEW_TABLES.count(rooms.database, caller)
    return rooms.tables.open(rules, token, caller.address)


def join_table(rooms: Rooms, caller: Caller, code: str, token: str) -> None:
    with _trying_a_code(rooms, caller):
        rooms.tables.join(code, token)


@contextmanager
def _trying_a_code(rooms: Rooms, caller: Caller) -> Iterator[None]:
    _wait(rooms, caller, WRONG_CODES, JOINS)
    try:
        yield
    except UnknownCodeError:
        WRONG_CODES.count(rooms.database, caller)
        raise
    JOINS.count(rooms.database, caller)


def _wait(rooms: Rooms, caller: Caller, *limits: RateLimit) -> None:
    """Right and wrong answers wait alike, so that giving up early tells a guesser nothing."""
    time.sleep(max(limit.delay(rooms.database, caller) for limit in limits))
