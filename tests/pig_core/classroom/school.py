"""What the store's tests share: released databases, a class with everything in it, and raw SQL."""

import json
import sqlite3
from contextlib import closing

from pig_core import Rules
from pig_core.classroom.access import Key
from pig_core.classroom.marks import Placing, Tournament
from pig_core.classroom.store import Rooms
from pig_core.classroom.work_key import WorkKey
from pig_core.simulation import Turn
from tests.fixtures import FIXTURES

HOUR, DAY = 3600, 86_400
ESSAY, GUESS = WorkKey("risk", "explanation").name, WorkKey("risk", "guess").name
RELEASED = ["rooms-1", "rooms-2", "rooms-3", "rooms-4", "lesson-1", "term-4"]
TERM = json.loads((FIXTURES / "term-4.json").read_text("utf-8"))


def released(path, name, then=""):
    """Write a released database, without opening it."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FIXTURES / f"{name}.sql").read_text("utf-8") + then)
    return Rooms(path)


def by_link(db, invitation, secret="a teacher"):
    (code,) = db.teachers.accept(secret, invitation)
    return Key(secret, code)


def query(path, text):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(text).fetchall()


def join(db, code, token):
    return db.sign_ins.walk_in(code, token, is_new=True)


def card_of(db, key, number):
    return next(one.code for one in db.register.cards(key) if one.student == number)


def marked_class(db, secret="", tokens=("ann", "bob")):
    """A class in which two students have work, a name, feedback and a tournament place."""
    key = db.create(Rules(), secret)
    members = [join(db, key.code, token) for token in tokens]
    for token, member in zip(tokens, members, strict=True):
        db.work.keep(key.code, token, {ESSAY: f'"{token} wrote this"'})
        db.register.rename(key, member.number, f"{token} in real life")
        db.marks.give_feedback(key, member.number, "risk", comment=f"{token} did well")
    placings = tuple(
        Placing(one.nickname, f"rule {place}", place, False, 0.5)
        for place, one in enumerate(members, 1)
    )
    names = tuple(one.nickname for one in members)
    db.marks.record(key, Tournament(Rules(), placings, names, (Turn(1, 100, 100, False),)))
    return key
