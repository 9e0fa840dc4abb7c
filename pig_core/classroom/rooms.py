"""Class rooms. This and `database.py` are the only SQL.

A teacher is known by a key and a student by a token. Only their hashes are stored.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from pig_core.classroom import codes
from pig_core.classroom.database import Database
from pig_core.classroom.stand_up import MAX_PLAYERS, StandUp
from pig_core.errors import PigError
from pig_core.rules import Rules

MAX_STUDENTS, MAX_ROOMS = MAX_PLAYERS, 500
KEPT_FOR_DAYS, EMPTY_FOR_DAYS = 180, 21  # since its last use; the same, if nobody ever joined
MAX_SHARE, MAX_SHARES = 20_000, 1_000  # characters; for each student
LEADS_FOR_HOURS = 6  # after the teacher's last action; then students are free to roam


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
    plan: Plan


class Member(NamedTuple):
    room: Room
    number: int
    nickname: str


class Share(NamedTuple):
    nickname: str
    topic: str
    setting: str
    value: str  # JSON


class Rooms:
    def __init__(self, path: Path) -> None:
        self._transaction = Database(path).transaction
        self.plans, self.games = codes.Stamps(), codes.Stamps()

    # The teacher

    def create(self, rules: Rules) -> str:
        """Make a room, and return its key."""
        key = secrets.token_urlsafe(24)
        with self._transaction() as db:
            db.execute(
                "DELETE FROM rooms WHERE used < ? OR used < ? AND code NOT IN "
                "(SELECT code FROM students)",
                [time.time() - days * 86_400 for days in (KEPT_FOR_DAYS, EMPTY_FOR_DAYS)],
            )
            taken = {code for (code,) in db.execute("SELECT code FROM rooms")}
            if len(taken) >= MAX_ROOMS:
                raise PigError(
                    f"This server has its limit of {MAX_ROOMS} classes, so none can be added."
                )
            row = (codes.new_code(taken), _hash(key), time.time(), msgspec.json.encode(Plan(rules)))
            db.execute("INSERT INTO rooms (code, key_hash, used, plan) VALUES (?, ?, ?, ?)", row)
        return key

    def room(self, key: str) -> Room:
        with self._transaction(writes=False) as db:
            return _owned(db, key)

    def change(self, key: str, change: Callable[[Plan], Plan]) -> None:
        with self._transaction() as db:
            room = _owned(db, key)
            row = (msgspec.json.encode(change(room.plan)), time.time(), room.code)
            db.execute("UPDATE rooms SET plan = ?, used = ? WHERE code = ?", row)
        self.plans.expire(room.code)

    def students(self, key: str) -> list[str]:
        with self._transaction(writes=False) as db:
            return list(_nicknames(db, _owned(db, key).code))

    def everyone(self, key: str) -> list[str]:
        """The students, and those who have left."""
        with self._transaction(writes=False) as db:
            query = "SELECT nickname FROM students WHERE code = ? AND status != 'removed'"
            return [name for (name,) in db.execute(f"{query} ORDER BY id", [_owned(db, key).code])]

    def remove(self, key: str, nickname: str) -> None:
        """Take a student out, with all that they shared. Their browser cannot join again."""
        with self._transaction() as db:
            code = _owned(db, key).code
            removed = db.execute(
                "UPDATE students SET status = 'removed' WHERE code = ? AND nickname = ? "
                "RETURNING id",
                [code, nickname],
            )
            db.executemany("DELETE FROM shares WHERE student = ?", removed.fetchall())
        self.plans.expire(code)

    def shares(self, key: str, topic: str | None = None) -> list[Share]:
        """In the order that the students joined."""
        with self._transaction(writes=False) as db:
            rows = db.execute(
                "SELECT nickname, topic, setting, value FROM shares JOIN students ON student = id "
                "WHERE code = :code AND (:topic IS NULL OR topic = :topic) ORDER BY id, topic",
                {"code": _owned(db, key).code, "topic": topic},
            )
            return [Share(*row) for row in rows]

    def play(self, key: str, move: Callable[[StandUp | None], StandUp]) -> None:
        with self._transaction() as db:
            code = _owned(db, key).code
            _save_game(db, code, move(_game(db, code)))
        self.games.expire(code)

    def delete(self, key: str) -> None:
        with self._transaction() as db:
            code = _owned(db, key).code
            db.execute("DELETE FROM rooms WHERE code = ?", [code])
        self.plans.expire(code)

    # Students

    def join(self, code: str, token: str) -> Member:
        """Joining again with the same token gives the same student, even in a locked room."""
        with self._transaction() as db:
            room, me = _room(db, "code", code), _hash(token)
            if room is None:
                raise UnknownCodeError("No class has that code. Check it with your teacher.")
            query = "SELECT token_hash, nickname FROM students WHERE code = ?"
            known, here = dict(db.execute(query, [code])), _nicknames(db, code)
            if me not in known and room.plan.locked:
                raise PigError("This class is locked. Ask your teacher to unlock it.")
            nickname = known.get(me) or codes.new_nickname(set(known.values()))
            if nickname is None or (nickname not in here and len(here) >= MAX_STUDENTS):
                raise PigError(f"This class is full: it has room for {MAX_STUDENTS}.")
            db.execute(
                "INSERT INTO students (code, token_hash, nickname) VALUES (?, ?, ?) ON CONFLICT "
                "(code, token_hash) DO UPDATE SET status = 'here' WHERE status = 'left'",
                [code, me, nickname],
            )
            return _member(db, code, token)

    def leave(self, code: str, token: str) -> None:
        """What they shared stays, and they can come back."""
        with self._transaction() as db:
            student = _member(db, code, token).number
            db.execute("UPDATE students SET status = 'left' WHERE id = ?", [student])

    def member(self, code: str, token: str) -> Member:
        with self._transaction(writes=False) as db:
            return _member(db, code, token)

    def share(
        self, code: str, token: str, topic: str, value: str, setting: str = "", final: bool = False
    ) -> None:
        """A later value replaces one with the same topic and setting, unless that is `final`."""
        if len(value) > MAX_SHARE:
            raise PigError("That is too much to send to the class.")
        with self._transaction() as db:
            student, clash = _member(db, code, token).number, "IGNORE" if final else "REPLACE"
            row = (student, topic, setting, value)
            db.execute(f"INSERT OR {clash} INTO shares VALUES (?, ?, ?, ?)", row)
            sent = db.execute("SELECT count(*) FROM shares WHERE student = ?", [student])
            if sent.fetchone()[0] > MAX_SHARES:
                raise PigError("You have sent all that this class has room for.")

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
        if after.edits != game.edits:  # the last to sit ends the round
            self.games.expire(code)
        return True


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _room(db: Connection, column: str, value: str) -> Room | None:
    row = db.execute(f"SELECT code, plan FROM rooms WHERE {column} = ?", [value]).fetchone()
    return Room(row[0], msgspec.json.decode(row[1], type=Plan)) if row else None


def _owned(db: Connection, key: str) -> Room:
    if room := _room(db, "key_hash", _hash(key)):
        return room
    raise PigError(
        "That private link does not open any class here. The class may have been deleted."
    )


def _member(db: Connection, code: str, token: str) -> Member:
    number, nickname, status, used = db.execute(
        "SELECT id, nickname, status, used FROM students JOIN rooms USING (code) "
        "WHERE code = ? AND token_hash = ?",
        [code, _hash(token)],
    ).fetchone() or (0, "", "", 0)
    if status == "removed":
        raise PigError("Your teacher has removed you from the class. Your own work is still here.")
    if status != "here" or (room := _room(db, "code", code)) is None:
        raise PigError("That class has ended. Your own work is still here.")
    if time.time() - used > LEADS_FOR_HOURS * 3600:
        room = Room(code, replace(room.plan, activity=""))
    return Member(room, number, nickname)


def _nicknames(db: Connection, code: str) -> tuple[str, ...]:
    query = "SELECT nickname FROM students WHERE code = ? AND status = 'here' ORDER BY id"
    return tuple(name for (name,) in db.execute(query, [code]))


def _game(db: Connection, code: str) -> StandUp | None:
    """Whoever is in the room now is playing, so latecomers join in."""
    (saved,) = db.execute("SELECT game FROM rooms WHERE code = ?", [code]).fetchone() or [None]
    return _replayed(saved, _nicknames(db, code)) if saved else None


@lru_cache(16)
def _replayed(saved: bytes, names: tuple[str, ...]) -> StandUp:
    return replace(msgspec.json.decode(saved, type=StandUp), names=names)


def _save_game(db: Connection, code: str, game: StandUp) -> None:
    row = (msgspec.json.encode(game), time.time(), code)
    db.execute("UPDATE rooms SET game = ?, used = ? WHERE code = ?", row)
