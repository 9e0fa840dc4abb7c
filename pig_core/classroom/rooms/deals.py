"""Dealing a class into shared tables, and reading back how it played.

A deal is in force until the teacher sends the class elsewhere, and is kept with the class after
that. Students play at their tables through `tables`, with the tokens that they have in the class.
"""

import math
import secrets
from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from pig_core.classroom.rooms import access, table_rows
from pig_core.classroom.rooms.access import Room, Student
from pig_core.classroom.rooms.database import Database
from pig_core.classroom.rooms.plan import Plan
from pig_core.classroom.rooms.table_rows import Row
from pig_core.errors import NotAllowedError, whole_number
from pig_core.game import Game, Move
from pig_core.rules import Rules
from pig_core.table.seating import Seat
from pig_core.table.shared import SharedTable

ACTIVITY = "play"  # of a class that is at its tables
SMALLEST, USUAL, LARGEST = 2, 3, 4  # students at a table
KEPT_DEALS = 10  # for each class; an older one is erased
ONE_LESSON = 2 * 3600  # seconds


class Played(NamedTuple):
    """One game, finished or not."""

    game: Game
    by_people: tuple[bool, ...]  # for each move: false for a computer's, even in a student's seat

    @property
    def peoples_moves(self) -> list[Move]:
        return [move for move, real in zip(self.game.moves, self.by_people, strict=True) if real]

    @property
    def chosen_holds(self) -> list[int]:
        """The turn totals at which people held. Holding to win the game is no choice."""
        held = (move for move in self.peoples_moves if move.held)
        return [move.before.turn_total for move in held if move.score < self.game.rules.goal]


class DealtTable(NamedTuple):
    """As the teacher sees it."""

    deal: int  # later deals have higher numbers
    number: int  # from 1, in its deal
    now: SharedTable
    games: tuple[Played, ...]  # the last is the one on the board
    used: float  # when it was last played at


def recent_holds(tables: Sequence[DealtTable], rules: Rules) -> list[int]:
    """Where people held under these rules, in the last lesson in which they played by them."""
    alike = [one for one in tables if one.now.rules == rules]
    since = max((one.used for one in alike), default=0) - ONE_LESSON
    games = (game for one in alike if one.used >= since for game in one.games)
    return [total for game in games for total in game.chosen_holds]


class Deals:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    # The teacher

    def deal(
        self, key: str, size: int = USUAL, replacing: int | None = None, rules: Rules | None = None
    ) -> None:
        """Send everyone who is here to a started table of about this size, chosen at random.

        While a deal is in force this does nothing, unless it names that deal as the one that it is
        `replacing`. So a double press deals once. Any `rules` become the class's.
        """
        whole_number(size, "The size of a table", SMALLEST, LARGEST)
        with self._transaction() as db:
            room = access.owned(db, key)
            if in_force(db, room.code) not in (None, replacing):
                return
            students = [one for one in access.everyone(db, room.code) if one.status == "here"]
            if not students:
                raise NotAllowedError("Nobody has joined yet, so there is nobody to deal.")
            plan = _send_to_play(db, room, rules or room.plan.rules)
            secrets.SystemRandom().shuffle(students)
            count = max(1, min(math.ceil(len(students) / size), len(students) // SMALLEST))
            for number in range(count):
                _lay_table(db, room._replace(plan=plan), number + 1, students[number::count])
            db.execute(
                "DELETE FROM tables WHERE room = :room AND deal NOT IN (SELECT DISTINCT deal "
                "FROM tables WHERE room = :room ORDER BY deal DESC LIMIT :kept)",
                {"room": room.code, "kept": KEPT_DEALS},
            )

    def fetch_stragglers(self, key: str, deal: int) -> None:
        """Send everyone to Play again, and let this deal's games go on, if it is still in force."""
        with self._transaction() as db:
            room = access.owned(db, key)
            if in_force(db, room.code) == deal:
                sent = _send_to_play(db, room, room.plan.rules).sent
                query = "UPDATE tables SET deal = ? WHERE room = ? AND deal = ?"
                db.execute(query, [sent, room.code, deal])

    def in_force(self, key: str) -> int | None:
        """The deal that the class is playing now, if any."""
        with self._transaction(writes=False) as db:
            return in_force(db, access.owned(db, key).code)

    def tables(self, key: str, deal: int | None = None) -> list[DealtTable]:
        """Those of one deal, or else of every deal that is kept, oldest first."""
        with self._transaction(writes=False) as db:
            code = access.owned(db, key).code
            rows = table_rows.select(db, "room = ? AND deal = ifnull(?, deal)", code, deal)
            query = "SELECT state FROM table_games WHERE code = ? ORDER BY game"
            earlier = [db.execute(query, [row.code]).fetchall() for row in rows]
        return [
            DealtTable(row.deal, row.number, row.table, _games(row.table, states), row.used)
            for row, states in zip(rows, earlier, strict=True)
        ]

    def version(self, key: str) -> tuple[int, ...]:
        """It changes whenever `tables` would, and is far cheaper. Take it first."""
        with self._transaction(writes=False) as db:
            query = "SELECT total(count), count(*), ifnull(max(deal), 0) FROM tables WHERE room = ?"
            return tuple(map(int, db.execute(query, [access.owned(db, key).code]).fetchone()))

    # A student

    def my_table(self, code: str, token: str) -> str | None:
        """The code of this student's table, while a deal is in force.

        A latecomer is seated by asking: at the smallest table, for its next game, or if all are
        full, at a new one.
        """
        with self._transaction(writes=False) as db:
            student = access.member(db, code, token).number
            if (deal := in_force(db, code)) is None:
                return None
            if found := _places(db, student, deal):
                return found[0][0].code
        with self._transaction() as db:
            member = access.member(db, code, token)
            if in_force(db, code) != deal:
                return None
            if found := _places(db, student, deal):
                return found[0][0].code
            return _seat_latecomer(db, member)


def in_force(db: Connection, code: str) -> int | None:
    """A deal is numbered by the latest sending to it."""
    room = access.find_room(db, "code", code)
    if room is None or room.lapsed or room.plan.activity != ACTIVITY:
        return None
    query = "SELECT 1 FROM tables WHERE room = ? AND deal = ?"
    return room.plan.sent if db.execute(query, [code, room.plan.sent]).fetchone() else None


def keep_game(db: Connection, row: Row) -> None:
    """For a class only, and with no names, so that there are none to erase later."""
    if row.room and (match := row.table.match):
        seats = tuple(Seat(seat.player) for seat in match.table.seats)
        nameless = replace(match, table=replace(match.table, seats=seats))
        state = msgspec.json.encode(replace(row.table, people=(), match=nameless))
        db.execute("INSERT INTO table_games VALUES (?, ?, ?)", [row.code, match.deal, state])


def note_left(db: Connection, code: str, student: int) -> None:
    """A computer plays for them, until they are back in the class and ask for their seat."""
    if (deal := in_force(db, code)) is not None:
        for row, person in _places(db, student, deal):
            table_rows.save(db, row, row.table.with_status(person, "away"))


def erase(db: Connection, student: int) -> None:
    for row, person in _places(db, student):
        erased = row.table.with_erased(person)
        table_rows.save(db, row, erased, plays_on=in_force(db, row.room or "") == row.deal)
    db.execute("DELETE FROM table_people WHERE student = ?", [student])


def _send_to_play(db: Connection, room: Room, rules: Rules) -> Plan:
    sent = room.plan.sent + 1
    plan = replace(
        room.plan, activity=ACTIVITY, rules=rules, sent=sent, step="predict", paused=False
    )
    access.save_plan(db, room.code, plan)
    access.note_lead(db, room.code)
    return plan


def _places(db: Connection, student: int, deal: int | None = None) -> list[tuple[Row, int]]:
    found = db.execute(
        "SELECT code, person FROM table_people JOIN tables USING (code) "
        "WHERE student = ? AND deal = ifnull(?, deal)",
        [student, deal],
    )
    return [(row, one) for code, one in found.fetchall() if (row := table_rows.find(db, code))]


def _lay_table(db: Connection, room: Room, number: int, students: list[Student]) -> str:
    table = SharedTable(room.plan.rules)
    for student in students:
        table = table.joined_by(student.nickname)
    code = table_rows.insert(db, table.next_game(), dealt=(room.code, room.plan.sent, number))
    for person, student in enumerate(students):
        _note_student(db, code, person, student.number)
    return code


def _seat_latecomer(db: Connection, member: access.Member) -> str:
    room = member.room
    rows = table_rows.select(db, "room = ? AND deal = ?", room.code, room.plan.sent)
    row = min(rows, key=lambda one: len(one.table.members))
    if len(row.table.members) >= LARGEST:
        student = Student(member.number, member.nickname, "here", member.consent)
        return _lay_table(db, room, len(rows) + 1, [student])
    table_rows.save(db, row, row.table.joined_by(member.nickname))
    _note_student(db, row.code, len(row.table.people), member.number)
    return row.code


def _note_student(db: Connection, code: str, person: int, student: int) -> None:
    query = "INSERT INTO table_people (code, person, student) VALUES (?, ?, ?)"
    db.execute(query, [code, person, student])


def _games(now: SharedTable, earlier: list[tuple[bytes]]) -> tuple[Played, ...]:
    games = []
    for then in (*(table_rows.replayed(state) for (state,) in earlier), now):
        if then.match:
            game, names = then.match.game, [now.people[one].name for one in then.seated]
            players = (*names, *game.players[len(names) :])
            games.append(Played(replace(game, players=players), then.by_people))
    return tuple(games)
