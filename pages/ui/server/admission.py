"""Starting a class or a table, and joining one: what a stranger can ask for, behind its limits."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pig_core.classroom.rooms.access import Key, Member
from pig_core.classroom.rooms.codes import UnknownCodeError, is_card_code
from pig_core.classroom.rooms.database import hashed
from pig_core.classroom.rooms.limits import (
    JOINS,
    NEW_CLASSES,
    NEW_TABLES,
    WRONG_CARDS,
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


def start_class(rooms: Rooms, caller: Caller, rules: Rules, key: Key, password: str = "") -> Key:
    _wait(rooms, caller, WRONG_PASSWORDS, NEW_CLASSES)
    wanted = teachers_password()
    if wanted and not secrets.compare_digest(hashed(password.strip()), hashed(wanted)):
        WRONG_PASSWORDS.count(rooms.database, caller)
        raise NotAllowedError(
            "That is not the teachers' password. Ask whoever looks after Pig Lab."
        )
    NEW_CLASSES.count(rooms.database, caller)
    return rooms.create(rules, key.secret, code=key.code)


def join_class(rooms: Rooms, caller: Caller, code: str, token: str, is_new: bool = False) -> Member:
    """Sign a device in by the code on a card, or as a new student by a class's code."""
    if is_card_code(code):
        with _trying_a_code(rooms, caller, WRONG_CARDS):
            return rooms.sign_ins.with_card(code, token)
    with _trying_a_code(rooms, caller):
        return rooms.sign_ins.walk_in(code, token, is_new)


def open_table(rooms: Rooms, caller: Caller, rules: Rules, token: str) -> str:
    """Gives its code."""
    _wait(rooms, caller, NEW_TABLES)
    NEW_TABLES.count(rooms.database, caller)
    return rooms.tables.open(rules, token, caller.address)


def join_table(rooms: Rooms, caller: Caller, code: str, token: str) -> None:
    with _trying_a_code(rooms, caller):
        rooms.tables.join(code, token)


@contextmanager
def _trying_a_code(rooms: Rooms, caller: Caller, wrong: RateLimit = WRONG_CODES) -> Iterator[None]:
    _wait(rooms, caller, wrong, JOINS)
    try:
        yield
    except UnknownCodeError:
        wrong.count(rooms.database, caller)
        raise
    JOINS.count(rooms.database, caller)


def _wait(rooms: Rooms, caller: Caller, *limits: RateLimit) -> None:
    """Right and wrong answers wait alike, so that giving up early tells a guesser nothing."""
    time.sleep(max(limit.delay(rooms.database, caller) for limit in limits))
