"""Class rooms: what a teacher and a student can do in one.

A teacher is known by a key and a student by a token. Only their hashes are stored.
"""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

import msgspec

from pig_core.classroom.rooms import changes, codes, endings
from pig_core.classroom.rooms.database import Database, hashed
from pig_core.errors import InputError, NotAllowedError, TooLargeError
from pig_core.rules import Rules
from pig_core.table.stand_up import MAX_PLAYERS, StandUp

MAX_STUDENTS = MAX_PLAYERS
MAX_SHARE, MAX_SHARES = 20_000, 1_000  # characters; for each student
LEADS_FOR_HOURS = 6  # after the teacher's last action; then students are free to roam

WHY_OUT = {
    "left": "You have left the class.",
    "removed": "Your teacher has removed you from the class.",
    "cleared": "Your teacher has cleared the class list. If it is your class, join again.",
    "ended": "That class has ended.",
}


class UnknownCodeError(InputError):
    """No class has the code that was typed."""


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
    stamp: str  # current until the plan changes, or someone is removed


class Student(NamedTuple):
    number: int  # never used again, as a nickname may be
    nickname: str
    status: Literal["here", "left"]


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
        self.database = Database(path)
        self._transaction = self.database.transaction

    def stale(self, stamps: Collection[str]) -> set[str]:
        with self._transaction(writes=False) as db:
            return changes.stale(db, stamps)

    # The teacher

    def create(self, rules: Rules, key: str = "") -> str:
        """Make a room, and return its key. Asking twice with the same key makes only one.

        Rooms have no limit, since a student could use one up. An empty room is a few hundred bytes.
        """
        key = key or codes.new_key()
        with self._transaction() as db:
            endings.delete_unused_rooms(db)
            if _room(db, "key_hash", hashed(key)) is None:
                code = _unused_code(db)
                row = (code, hashed(key), time.time(), msgspec.json.encode(Plan(rules)))
                db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, NULL)", row)
                changes.begin(db, code)
        return key

    def room(self, key: str) -> Room:
        with self._transaction(writes=False) as db:
            return _owned(db, key)

    def change(self, key: str, change: Callable[[Plan], Plan]) -> None:
        with self._transaction() as db:
            room = _owned(db, key)
            row = (msgspec.json.encode(change(room.plan)), time.time(), room.code)
            db.execute("UPDATE rooms SET plan = ?, used = ? WHERE code = ?", row)
            changes.count(db, room.code, "plan")

    def students(self, key: str) -> list[str]:
        with self._transaction(writes=False) as db:
            return list(_nicknames(db, _owned(db, key).code))

    def everyone(self, key: str) -> list[Student]:
        """With those who have left, in the order that they joined."""
        with self._transaction(writes=False) as db:
            return _everyone(db, _owned(db, key).code)

    def remove(self, key: str, numbers: Collection[int], may_return: bool = False) -> None:
        """Take students out, with their nicknames and all that they shared.

        Their browsers cannot join again, unless they `may_return` as new students.
        """
        with self._transaction() as db:
            code, status = _owned(db, key).code, "cleared" if may_return else "removed"
            going = [one for one in _everyone(db, code) if one.number in numbers]
            for one in going:
                db.execute("DELETE FROM shares WHERE student = ?", [one.number])
                query = "UPDATE students SET status = ?, nickname = NULL WHERE id = ?"
                db.execute(query, [status, one.number])
            if game := _game(db, code):
                _save_game(db, code, game.without(one.nickname for one in going))
            changes.count(db, code, "plan")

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
            changes.count(db, code, "game")

    def delete(self, key: str) -> None:
        with self._transaction() as db:
            endings.delete_room(db, _owned(db, key).code)

    # Students

    def join(self, code: str, token: str) -> Member:
        """The same token gives the same student. A lock keeps out all who are not here now."""
        with self._transaction() as db:
            if (room := _room(db, "code", code)) is None:
                raise UnknownCodeError("No class has that code. Check it with your teacher.")
            me, mine = [code, hashed(token)], "WHERE code = ? AND token_hash = ?"
            (status,) = db.execute(f"SELECT status FROM students {mine}", me).fetchone() or [""]
            if status in ("here", "removed"):
                return _member(db, code, token)
            if room.plan.locked:
                raise NotAllowedError("This class is locked. Ask your teacher to unlock it.")
            everyone = _everyone(db, code)
            if sum(one.status == "here" for one in everyone) >= MAX_STUDENTS:
                raise TooLargeError("This class is full. Ask your teacher to make room.")
            if status == "left":
                db.execute(f"UPDATE students SET status = 'here' {mine}", me)
            else:
                row = [*me, codes.new_nickname({one.nickname for one in everyone})]
                db.execute(
                    "REPLACE INTO students (code, token_hash, nickname) VALUES (?, ?, ?)", row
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
            raise TooLargeError("That is too much to send to the class.")
        with self._transaction() as db:
            student, clash = _member(db, code, token).number, "IGNORE" if final else "REPLACE"
            row = (student, topic, setting, value)
            db.execute(f"INSERT OR {clash} INTO shares VALUES (?, ?, ?, ?)", row)
            sent = db.execute("SELECT count(*) FROM shares WHERE student = ?", [student])
            if sent.fetchone()[0] > MAX_SHARES:
                raise TooLargeError("You have sent all that this class has room for.")

    def game(self, code: str) -> StandUp | None:
        """The live stand-up game. For those already known to be in the room."""
        with self._transaction(writes=False) as db:
            return _game(db, code)

    def game_stamp(self, code: str) -> str:
        """Take it before reading the game, so that no change can slip in between."""
        with self._transaction(writes=False) as db:
            return changes.stamp(db, code, "game")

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
                changes.count(db, code, "game")
        return True


def _unused_code(db: Connection) -> str:
    while _room(db, "code", code := codes.new_code()) or endings.has_ended(db, code):
        pass
    return code


def _room(db: Connection, column: str, value: str) -> Room | None:
    row = db.execute(f"SELECT code, plan FROM rooms WHERE {column} = ?", [value]).fetchone()
    if row is None:
        return None
    return Room(row[0], msgspec.json.decode(row[1], type=Plan), changes.stamp(db, row[0], "plan"))


def _owned(db: Connection, key: str) -> Room:
    if room := _room(db, "key_hash", hashed(key)):
        return room
    raise endings.why_key_fails(db, key)


def _member(db: Connection, code: str, token: str) -> Member:
    """A stranger gets the same answer whether or not the room exists, so this tests no code."""
    number, nickname, status, used = db.execute(
        "SELECT id, nickname, status, used FROM students JOIN rooms USING (code) "
        "WHERE code = ? AND token_hash = ?",
        [code, hashed(token)],
    ).fetchone() or (0, "", "ended" if endings.has_ended(db, code) else "", 0)
    if status in WHY_OUT:
        raise NotAllowedError(f"{WHY_OUT[status]} Your own work is still here.")
    if not status or (room := _room(db, "code", code)) is None:
        raise endings.NotFoundError("Your class cannot be found just now.")
    if time.time() - used > LEADS_FOR_HOURS * 3600:
        room = room._replace(plan=replace(room.plan, activity=""))
    return Member(room, number, nickname)


def _everyone(db: Connection, code: str) -> list[Student]:
    query = "SELECT id, nickname, status FROM students WHERE code = ? AND nickname NOT NULL"
    return [Student(*row) for row in db.execute(f"{query} ORDER BY id", [code])]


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
