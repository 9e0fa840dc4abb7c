"""Class rooms: starting one, leading it, joining it, and the live stand-up game."""

import time
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from pig_core.classroom.rooms import access, changes, codes, deals, endings, marks
from pig_core.classroom.rooms.access import Member, Room, Student
from pig_core.classroom.rooms.database import Database, hashed
from pig_core.classroom.rooms.plan import Plan
from pig_core.classroom.rooms.return_codes import ReturnCodes
from pig_core.classroom.rooms.schema import A_STUDENTS_TABLES
from pig_core.classroom.rooms.tables import Tables
from pig_core.classroom.rooms.work import KeptWork
from pig_core.errors import NotAllowedError, TooLargeError
from pig_core.rules import Rules
from pig_core.table.stand_up import MAX_PLAYERS, StandUp

MAX_STUDENTS = MAX_PLAYERS
MAX_SHARE, MAX_SHARES = 20_000, 1_000  # characters; for each student


class Share(NamedTuple):
    """Something that a student chose to send, such as real rolls or a tournament entry."""

    nickname: str
    topic: str
    setting: str  # only rows from the first version have one
    value: str  # JSON


class Rooms:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.work, self.marks = KeptWork(self.database), marks.MarkBook(self.database)
        self.return_codes = ReturnCodes(self.database)
        self.tables, self.deals = Tables(self.database), deals.Deals(self.database)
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
            if access.find_room(db, "key_hash", hashed(key)) is None:
                code, now = _unused_code(db), time.time()
                row = (code, hashed(key), msgspec.json.encode(Plan(rules)), now, now)
                query = "INSERT INTO rooms (code, key_hash, plan, used, led) VALUES (?, ?, ?, ?, ?)"
                db.execute(query, row)
                changes.begin(db, code, *changes.PARTS)
        return key

    def room(self, key: str) -> Room:
        with self._transaction(writes=False) as db:
            return access.owned(db, key)

    def change(self, key: str, change: Callable[[Plan], Plan]) -> None:
        """For what can be changed with no class in the room, such as the lock."""
        with self._transaction() as db:
            room = access.owned(db, key)
            access.save_plan(db, room.code, change(room.plan))

    def lead(self, key: str, change: Callable[[Plan], Plan]) -> None:
        """Students follow the plan for some hours from now."""
        with self._transaction() as db:
            room = access.owned(db, key)
            plan = replace(room.plan, paused=False) if room.lapsed else room.plan
            access.save_plan(db, room.code, change(plan))
            access.note_lead(db, room.code)

    def led_at(self, key: str) -> float:
        """When the teacher last moved the class on."""
        with self._transaction(writes=False) as db:
            query = "SELECT led FROM rooms WHERE code = ?"
            return float(db.execute(query, [access.owned(db, key).code]).fetchone()[0])

    def students(self, key: str) -> list[str]:
        with self._transaction(writes=False) as db:
            return list(_nicknames(db, access.owned(db, key).code))

    def everyone(self, key: str) -> list[Student]:
        with self._transaction(writes=False) as db:
            return access.everyone(db, access.owned(db, key).code)

    def remove(self, key: str, numbers: Collection[int], may_return: bool = False) -> None:
        """Take students out, and erase their nicknames and all that is kept about them.

        Their browsers cannot join again, unless they `may_return` as new students.
        """
        with self._transaction() as db:
            code, status = access.owned(db, key).code, "cleared" if may_return else "removed"
            going = [one for one in access.everyone(db, code) if one.number in numbers]
            for one in going:
                deals.erase(db, one.number)
                for table in A_STUDENTS_TABLES:
                    db.execute(f"DELETE FROM {table} WHERE student = ?", [one.number])
                query = "UPDATE students SET status = ?, nickname = NULL WHERE id = ?"
                db.execute(query, [status, one.number])
            if game := _game(db, code):
                _save_game(db, code, game.without(one.nickname for one in going))
            marks.erase_the_removed(db, code)
            changes.count(db, code, "work")
            changes.count(db, code, "plan")

    def shares(self, key: str, topic: str | None = None) -> list[Share]:
        """In the order that the students joined."""
        with self._transaction(writes=False) as db:
            rows = db.execute(
                "SELECT nickname, topic, setting, value FROM shares JOIN students ON student = id "
                "WHERE code = :code AND (:topic IS NULL OR topic = :topic) ORDER BY id, topic",
                {"code": access.owned(db, key).code, "topic": topic},
            )
            return [Share(*row) for row in rows]

    def play(self, key: str, move: Callable[[StandUp | None], StandUp]) -> None:
        with self._transaction() as db:
            code = access.owned(db, key).code
            _save_game(db, code, move(_game(db, code)))
            access.note_lead(db, code)
            changes.count(db, code, "game")

    def delete(self, key: str) -> None:
        with self._transaction() as db:
            endings.delete_room(db, access.owned(db, key).code)

    # Students

    def join(self, code: str, token: str) -> Member:
        """The same token gives the same student. A lock keeps out all who are not here now."""
        with self._transaction() as db:
            if (room := access.find_room(db, "code", code)) is None:
                raise codes.UnknownCodeError("No class has that code. Check it with your teacher.")
            me, mine = [code, hashed(token)], "WHERE code = ? AND token_hash = ?"
            (status,) = db.execute(f"SELECT status FROM students {mine}", me).fetchone() or [""]
            if status in ("here", "removed"):
                return access.member(db, code, token)
            if room.plan.locked:
                raise NotAllowedError("This class is locked. Ask your teacher to unlock it.")
            everyone = access.everyone(db, code)
            if sum(one.status == "here" for one in everyone) >= MAX_STUDENTS:
                raise TooLargeError("This class is full. Ask your teacher to make room.")
            if status == "left":
                db.execute(f"UPDATE students SET status = 'here' {mine}", me)
            else:
                row = [*me, codes.new_nickname({one.nickname for one in everyone})]
                query = "REPLACE INTO students (code, token_hash, nickname) VALUES (?, ?, ?)"
                db.execute(query, row)
                changes.begin(db, code, access.member(db, code, token).number)
            return access.member(db, code, token)

    def leave(self, code: str, token: str) -> None:
        """What they sent stays, and they can come back."""
        with self._transaction() as db:
            student = access.member(db, code, token).number
            db.execute("UPDATE students SET status = 'left' WHERE id = ?", [student])
            deals.note_left(db, code, student)

    def member(self, code: str, token: str) -> Member:
        with self._transaction(writes=False) as db:
            return access.member(db, code, token)

    def share(self, code: str, token: str, topic: str, value: str) -> None:
        """A later value replaces one with the same topic."""
        if len(value) > MAX_SHARE:
            raise TooLargeError("That is too much to send to the class.")
        with self._transaction() as db:
            student = access.member(db, code, token).number
            db.execute("REPLACE INTO shares VALUES (?, ?, '', ?)", [student, topic, value])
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
            name, game = access.member(db, code, token).nickname, _game(db, code)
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
    while access.find_room(db, "code", code := codes.new_code()) or endings.has_ended(db, code):
        pass
    return code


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
