"""Class rooms: starting one, leading it, what students send to it, and its stand-up game."""

import time
from collections.abc import Callable, Collection
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, func, select

from pig_core.classroom import (
    access,
    changes,
    class_names,
    codes,
    saved_questions,
    sign_ins,
    stand_up_games,
    teachers,
)
from pig_core.classroom.access import Key, Role, Room, Student
from pig_core.classroom.conduct import ConductBook
from pig_core.classroom.database import Database, put
from pig_core.classroom.deals import Deals
from pig_core.classroom.expiry import Expiry
from pig_core.classroom.inventions import Inventions
from pig_core.classroom.marks import ENTRY, MarkBook, require_open_entries
from pig_core.classroom.plan import Plan
from pig_core.classroom.questions import Questions
from pig_core.classroom.register import Register
from pig_core.classroom.schema import rooms, shares, students
from pig_core.classroom.tables import Tables
from pig_core.classroom.work import KeptWork
from pig_core.errors import TooLargeError
from pig_core.rules import Rules
from pig_core.table.stand_up import StandUp

MAX_SHARE, MAX_SHARES = 20_000, 1_000  # characters; for each student


class Share(NamedTuple):
    """Something that a student chose to send, such as real rolls or a tournament entry."""

    nickname: str
    topic: str
    setting: str  # only rows from the first version have one
    value: str  # JSON


class Rooms:
    """The store of classes. Each of its other parts is an attribute."""

    def __init__(self, path: Path) -> None:
        self.database = database = Database(path)
        self.teachers, self.register = teachers.Teachers(database), Register(database)
        self.sign_ins, self.work = sign_ins.SignIns(database), KeptWork(database)
        self.marks, self.tables, self.deals = MarkBook(database), Tables(database), Deals(database)
        self.conduct, self.inventions = ConductBook(database), Inventions(database)
        self.questions = Questions(database)
        self.saved_questions = saved_questions.SavedQuestions(database)
        self.expiry = Expiry(database)
        self.cover = teachers.Cover(database)
        self._transaction = database.transaction

    def stale(self, stamps: Collection[str]) -> set[str]:
        with self._transaction(writes=False) as db:
            return changes.stale(db, stamps)

    # The teacher

    def create(self, rules: Rules, secret: str = "", name: str = "") -> Key:
        """Make a room for the teacher who has this sign-in key, or else for a new teacher."""
        secret, now = secret or codes.new_teacher_key(), time.time()
        with self._transaction() as db:
            code, plan = _unused_code(db), msgspec.json.encode(Plan(rules))
            name = name or class_names.unused(db, secret)
            db.execute(rooms.insert().values(code=code, name=name, plan=plan, used=now, led=now))
            changes.begin(db, code)
            teachers.grant(db, secret, code, "owner")
        return Key(secret, code)

    def room(self, key: Key, needs: Role = "cover") -> Room:
        with self._transaction(writes=False) as db:
            return access.authorise(db, key, needs)

    def rename(self, key: Key, name: str) -> None:
        with self._transaction() as db:
            code = access.authorise(db, key, "owner").code
            access.update_room(db, code, name=class_names.checked(db, key.secret, name, code))
            changes.increment(db, code, "plan")

    def change(self, key: Key, change: Callable[[Plan], Plan]) -> None:
        """Change the plan without leading, as for the lock, which needs no class in the room."""
        with self._transaction() as db:
            access.save_plan(db, key.code, _changed_plan(db, key, change))

    def lead(self, key: Key, change: Callable[[Plan], Plan]) -> None:
        """Change the plan, which students then follow for some hours."""
        with self._transaction() as db:
            access.save_plan(db, key.code, _changed_plan(db, key, change), leads=True)

    def start_period(self, key: Key) -> None:
        """Start the next period's clock, unless a period is on."""
        self.lead(key, lambda plan: plan)

    def end_period(
        self, key: Key, started: float | None = None, on_paper: str | None = None
    ) -> None:
        """End the period: sign out shared devices, and move on to the next if it counts.

        Nothing happens if another period is on than the one that `started` then.
        """
        with self._transaction() as db:
            room = access.authorise(db, key)
            plan, progress = room.plan, replace(room.plan.progress, needs_new_game=True)
            if started is not None and progress.started not in (0, started):
                return
            sign_ins.end_period(db, room.code)
            access.save_plan(db, room.code, replace(plan, progress=progress).ended(on_paper))

    def students(self, key: Key) -> list[str]:
        """The nicknames of those who are here."""
        with self._transaction(writes=False) as db:
            return list(stand_up_games.nicknames_here(db, access.authorise(db, key).code))

    def everyone(self, key: Key) -> list[Student]:
        with self._transaction(writes=False) as db:
            return access.everyone(db, access.authorise(db, key).code)

    def shares(self, key: Key, topic: str | None = None) -> list[Share]:
        """The class's shares, on one topic or on all, in the order that students joined."""
        query = select(students.c.nickname, *shares.c["topic", "setting", "value"])
        query = query.join_from(students, shares).order_by(students.c.id, shares.c.topic)
        if topic is not None:
            query = query.where(shares.c.topic == topic)
        with self._transaction(writes=False) as db:
            rows = db.execute(query.where(students.c.code == access.authorise(db, key).code))
            return [Share(*row) for row in rows]

    def play(self, key: Key, move: Callable[[StandUp | None], StandUp]) -> None:
        """Make a move, which counts as leading. The plan is saved too, in case it had lapsed."""
        with self._transaction() as db:
            code, plan = key.code, access.authorise(db, key).plan
            stand_up_games.save(db, code, move(stand_up_games.current(db, code)))
            access.update_room(db, code, plan=msgspec.json.encode(plan), led=time.time())
            changes.increment(db, code, "game")

    def game_scores(self, key: Key) -> dict[str, int]:
        """The stand-up scores for the marks, by nickname."""
        with self._transaction(writes=False) as db:
            return stand_up_games.scores(db, access.authorise(db, key).code)

    def delete(self, key: Key) -> None:
        with self._transaction() as db:
            code = access.authorise(db, key, "owner").code
            saved_questions.hand_on(db, key)
            access.delete_room(db, code)

    # Students

    def share(self, code: str, token: str, topic: str, value: str) -> None:
        """Send the teacher a value. It replaces an earlier one with the same topic."""
        if len(value) > MAX_SHARE:
            raise TooLargeError("That is too much to send to the class.")
        with self._transaction() as db:
            student = access.member(db, code, token).number
            if topic == ENTRY:
                require_open_entries(db, code)
            put(db, shares, student=student, topic=topic, setting="", value=value)
            sent = db.execute(select(func.count()).where(shares.c.student == student))
            if sent.scalar_one() > MAX_SHARES:
                raise TooLargeError("You have sent all that this class has room for.")

    def game(self, code: str) -> StandUp | None:
        """The live stand-up game. The caller must already have checked who is asking."""
        with self._transaction(writes=False) as db:
            return stand_up_games.current(db, code)

    def game_stamp(self, code: str) -> str:
        """The stamp of the stand-up game and the fair. Take it first, to miss no change."""
        with self._transaction(writes=False) as db:
            return changes.stamp(db, code, "game")

    def sit(self, code: str, token: str, seen: int) -> bool:
        """Sit, if the game's `edits` are still as `seen`. False if it came too late."""
        with self._transaction() as db:
            name, game = access.member(db, code, token).nickname, stand_up_games.current(db, code)
            if game is None or not game.rounds:
                return False
            if game.edits != seen or game.current is None:
                return name in game.rounds[-1].sat  # a second press, after the first one counted
            after = game.sit([name])
            stand_up_games.save(db, code, after)
            if after.edits != game.edits:  # the last to sit ends the round
                changes.increment(db, code, "game")
        return True


def _changed_plan(db: Connection, key: Key, change: Callable[[Plan], Plan]) -> Plan:
    """The plan after a change, which only an owner may make to the homework and its steps."""
    after = change(before := access.authorise(db, key).plan)
    owned = attrgetter("lessons", "deadlines", "tasks_off")
    if owned(after) != owned(before):
        access.authorise(db, key, "owner")
    return after


def _unused_code(db: Connection) -> str:
    code = codes.new_code()
    while access.find_room(db, code) or access.was_deleted(db, code):
        code = codes.new_code()
    return code
