"""Class rooms, kept in SQLite. This is the only SQL. docs/class-rooms.md has the schema.

A teacher is known by a key and a student by a token. Only their hashes are stored. Each change is
one transaction, on disk before it is confirmed.
"""

import hashlib
import os
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import msgspec
import platformdirs

from pig_core.classroom import codes
from pig_core.classroom.stand_up import MAX_PLAYERS, StandUp
from pig_core.errors import PigError
from pig_core.rules import Rules

SCHEMA_VERSION = 1
SCHEMA = """
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, key_hash TEXT NOT NULL UNIQUE, used REAL NOT NULL,
    version INTEGER NOT NULL DEFAULT 0, plan BLOB NOT NULL, game BLOB);
CREATE TABLE students (
    id INTEGER PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash TEXT NOT NULL, nickname TEXT NOT NULL, removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (code, token_hash), UNIQUE (code, nickname));
CREATE TABLE shares (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    topic TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (student, topic))
"""

MAX_STUDENTS, MAX_ROOMS, KEPT_FOR_DAYS = MAX_PLAYERS, 500, 180
MAX_SHARE, MAX_TOPICS = 20_000, 200  # characters; for each student


class StorageError(PigError):
    """The rooms could not be read or saved. It says nothing about who belongs in them."""


class UnknownCodeError(PigError):
    pass


@dataclass(frozen=True)
class Plan:
    """What the teacher has the class doing."""

    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
    activity: str = ""  # the address of a page
    sent: int = 0  # counts the times that the class was sent somewhere
    revealed: bool = False
    locked: bool = False


class Room(NamedTuple):
    code: str
    version: int  # rises whenever students have something new to see
    plan: Plan


class Member(NamedTuple):
    room: Room
    number: int
    nickname: str


def default_path() -> Path:
    folder = os.environ.get("PIG_LAB_DATA") or platformdirs.user_data_dir("pig-lab", False)
    return Path(folder).expanduser() / "rooms.sqlite3"


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Rooms:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._connection: sqlite3.Connection | None = None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        db = sqlite3.connect(self._path, timeout=20, isolation_level=None, check_same_thread=False)
        for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            db.execute(f"PRAGMA {setting}")
        with db:
            db.execute("BEGIN IMMEDIATE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise StorageError(
                    "These class rooms were made by a newer Pig Lab. Update this one."
                )
            if version == 0:
                for statement in [*SCHEMA.split(";"), f"PRAGMA user_version = {SCHEMA_VERSION}"]:
                    db.execute(statement)
        return db

    @contextmanager
    def _transaction(self, writes: bool = True) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                db = self._connection = self._connection or self._connect()
                with db:
                    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield db
            except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
                self._connection = None
                cause = error.strerror if isinstance(error, OSError) else error
                raise StorageError(
                    f"Class rooms cannot be saved on the teacher's computer ({cause}). Its disk "
                    "may be full or read-only; PIG_LAB_DATA can name another folder. Everything "
                    "else in Pig Lab still works."
                ) from error

    # The teacher

    def create(self, rules: Rules) -> str:
        """Make a room, and return its key."""
        key = secrets.token_urlsafe(24)
        with self._transaction() as db:
            db.execute("DELETE FROM rooms WHERE used < ?", [time.time() - KEPT_FOR_DAYS * 86_400])
            taken = {code for (code,) in db.execute("SELECT code FROM rooms")}
            if len(taken) >= MAX_ROOMS:
                raise PigError(f"This server has its limit of {MAX_ROOMS} rooms. Delete one first.")
            row = (codes.new_code(taken), _hash(key), time.time(), msgspec.json.encode(Plan(rules)))
            db.execute("INSERT INTO rooms (code, key_hash, used, plan) VALUES (?, ?, ?, ?)", row)
        return key

    def room(self, key: str) -> Room:
        with self._transaction(writes=False) as db:
            return _owned(db, key)

    def change(self, key: str, change: Callable[[Plan], Plan]) -> None:
        with self._transaction() as db:
            room = _owned(db, key)
            plan = msgspec.json.encode(change(room.plan))
            db.execute("UPDATE rooms SET plan = ? WHERE code = ?", [plan, room.code])
            _announce(db, room.code)

    def students(self, key: str) -> list[str]:
        with self._transaction(writes=False) as db:
            return list(_nicknames(db, _owned(db, key).code))

    def remove(self, key: str, nickname: str) -> None:
        """Take a student out, with all that they shared. Their browser cannot join again."""
        with self._transaction() as db:
            who = (_owned(db, key).code, nickname)
            query = "UPDATE students SET removed = 1 WHERE code = ? AND nickname = ? RETURNING id"
            db.executemany(
                "DELETE FROM shares WHERE student = ?", db.execute(query, who).fetchall()
            )
            _announce(db, who[0])

    def shares(self, key: str, topic: str | None = None) -> list[tuple[str, str, str]]:
        """Each nickname, topic and value, in the order that the students joined."""
        with self._transaction(writes=False) as db:
            return db.execute(
                "SELECT nickname, topic, value FROM shares JOIN students ON student = id "
                "WHERE code = :code AND (:topic IS NULL OR topic = :topic) ORDER BY id, topic",
                {"code": _owned(db, key).code, "topic": topic},
            ).fetchall()

    def export(self, key: str) -> list[tuple[str, str, str | int]]:
        """Everyone, with all that they shared and their stand-up score."""
        game, students = self.game(self.room(key).code), self.students(key)
        return [
            *((name, "joined", "") for name in students),
            *self.shares(key),
            *((name, "stand-up score", game.score(name)) for name in students if game),
        ]

    def play(self, key: str, move: Callable[[StandUp | None], StandUp]) -> None:
        with self._transaction() as db:
            code = _owned(db, key).code
            _save_game(db, code, move(_game(db, code)))
            _announce(db, code)

    def delete(self, key: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM rooms WHERE code = ?", [_owned(db, key).code])

    # Students

    def join(self, code: str, token: str) -> Member:
        """Joining again with the same token gives the same student, even in a locked room."""
        with self._transaction() as db:
            room = _room(db, "code", code)
            if room is None:
                raise UnknownCodeError("No class has that code. Check it with your teacher.")
            known = dict(
                db.execute("SELECT token_hash, nickname FROM students WHERE code = ?", [code])
            )
            if _hash(token) not in known:
                if room.plan.locked:
                    raise PigError("This class is locked. Ask your teacher to unlock it.")
                nickname = codes.new_nickname(set(known.values()))
                if nickname is None or len(_nicknames(db, code)) >= MAX_STUDENTS:
                    raise PigError(f"This class is full: it has room for {MAX_STUDENTS}.")
                row = (code, _hash(token), nickname)
                db.execute(
                    "INSERT INTO students (code, token_hash, nickname) VALUES (?, ?, ?)", row
                )
            return _member(db, code, token)

    def member(self, code: str, token: str) -> Member:
        with self._transaction(writes=False) as db:
            return _member(db, code, token)

    def share(self, code: str, token: str, topic: str, value: str, final: bool = False) -> None:
        """A later value replaces an earlier one on the same topic, unless that is `final`."""
        if len(value) > MAX_SHARE:
            raise PigError("That is too much to send to the class.")
        with self._transaction() as db:
            student = _member(db, code, token).number
            query = "SELECT count(*) FROM shares WHERE student = ? AND topic != ?"
            if db.execute(query, [student, topic]).fetchone()[0] >= MAX_TOPICS:
                raise PigError("You have sent all that this class has room for.")
            clash = "IGNORE" if final else "REPLACE"
            db.execute(f"INSERT OR {clash} INTO shares VALUES (?, ?, ?)", [student, topic, value])

    def game(self, code: str) -> StandUp | None:
        """The live stand-up game. For those already known to be in the room."""
        with self._transaction(writes=False) as db:
            return _game(db, code)

    def sit(self, code: str, token: str, seen: int) -> bool:
        """Sit, if the game's `edits` are still as `seen`. False if it came too late."""
        with self._transaction() as db:
            name, game = _member(db, code, token).nickname, _game(db, code)
            if game is None or not game.rounds:
                return False
            if game.edits != seen or game.current is None:
                return name in game.rounds[-1].sat  # a second press, after the first one counted
            after = game.sit([name])
            _save_game(db, code, after)
            if after.edits != game.edits:
                _announce(db, code)
            return True


def _room(db: sqlite3.Connection, column: str, value: str) -> Room | None:
    row = db.execute(
        f"SELECT code, version, plan FROM rooms WHERE {column} = ?", [value]
    ).fetchone()
    return Room(row[0], row[1], msgspec.json.decode(row[2], type=Plan)) if row else None


def _owned(db: sqlite3.Connection, key: str) -> Room:
    if room := _room(db, "key_hash", _hash(key)):
        return room
    raise PigError(
        "That private link does not open any class here. The class may have been deleted."
    )


def _member(db: sqlite3.Connection, code: str, token: str) -> Member:
    query = "SELECT id, nickname, removed FROM students WHERE code = ? AND token_hash = ?"
    room, row = _room(db, "code", code), db.execute(query, [code, _hash(token)]).fetchone()
    if room is None or row is None:
        raise PigError("That class has ended. Your own work is still here.")
    if row[2]:
        raise PigError("Your teacher has removed you from the class. Your own work is still here.")
    return Member(room, row[0], row[1])


def _nicknames(db: sqlite3.Connection, code: str) -> tuple[str, ...]:
    query = "SELECT nickname FROM students WHERE code = ? AND NOT removed ORDER BY id"
    return tuple(name for (name,) in db.execute(query, [code]))


def _announce(db: sqlite3.Connection, code: str) -> None:
    db.execute(
        "UPDATE rooms SET version = version + 1, used = ? WHERE code = ?", [time.time(), code]
    )


def _game(db: sqlite3.Connection, code: str) -> StandUp | None:
    """Whoever is in the room now is playing, so latecomers join in."""
    row = db.execute(
        "SELECT game FROM rooms WHERE code = ? AND game IS NOT NULL", [code]
    ).fetchone()
    return (
        replace(msgspec.json.decode(row[0], type=StandUp), names=_nicknames(db, code))
        if row
        else None
    )


def _save_game(db: sqlite3.Connection, code: str, game: StandUp) -> None:
    db.execute("UPDATE rooms SET game = ? WHERE code = ?", [msgspec.json.encode(game), code])
