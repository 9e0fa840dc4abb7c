"""Classes' names. No two of a teacher's are alike, since the name is how they tell them apart."""

import re
import time
from collections.abc import Collection
from itertools import chain, count

from sqlalchemy import Connection

from pig_core.classroom import access
from pig_core.classroom.database import hashed
from pig_core.classroom.typed_text import one_line
from pig_core.errors import InputError, TooLargeError

MAX_NAME = 40  # characters


def checked(db: Connection, secret: str, typed: str, code: str = "") -> str:
    """A typed name for the class with this code, tidied, or a `PigError` that says why not."""
    if not (name := one_line(typed)):
        raise InputError("A class needs a name, such as 7A.")
    if len(name) > MAX_NAME:
        raise TooLargeError(f"A class's name can have {MAX_NAME} characters at most.")
    if name.casefold() in taken(db, secret, code):
        raise InputError("Another of your classes has that name.")
    return name


def unused(db: Connection, secret: str) -> str:
    """The first of "Class 1", "Class 2" and so on that this teacher does not have."""
    used = taken(db, secret)
    return next(f"Class {number}" for number in count(1) if f"class {number}" not in used)


def distinct(name: str, used: Collection[str]) -> str:
    """The name, or else the first of "7A (2)", "7A (3)" and so on that is not among those used."""
    numbered = (f"{name[: MAX_NAME - len(f' ({n})')]} ({n})" for n in count(2))
    return next(one for one in chain([name], numbered) if one.casefold() not in used)


def sort_key(name: str) -> list[str]:
    """A key that puts 7A before 10B."""
    parts = re.findall(r"\d+|\D+", name.casefold())
    return [part.zfill(MAX_NAME) if part.isdigit() else part for part in parts]


def for_file(name: str) -> str:
    """The name as part of a file's name, on any system."""
    return "-".join(re.findall(r"\w+", name)) or "class"


def for_terminal(name: str) -> str:
    """The name with nothing that a terminal would obey, as one from a backup might have."""
    return "".join(one if one.isprintable() else " " for one in name[:MAX_NAME])


def taken(db: Connection, secret: str, apart_from: str = "") -> set[str]:
    """The names of a teacher's classes, case-folded."""
    rows = db.execute(access.GRANTED, {"key_hash": hashed(secret), "now": time.time()})
    return {row.name.casefold() for row in rows if row.code != apart_from}
