"""Dealing a class into shared tables, and reading back how it played.

A deal is in force until the teacher sends the class elsewhere, and is kept with the class after
that. Students play at their tables through `tables`, with the tokens that they have in the class.
"""

import math
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, func, select

from pig_core.classroom import access, table_rows
from pig_core.classroom.access import Key, Room, Student
from pig_core.classroom.database import Repository
from pig_core.classroom.plan import Plan
from pig_core.classroom.schema import table_games, table_people, tables
from pig_core.classroom.table_rows import StoredTable
from pig_core.errors import NotAllowedError, whole_number
from pig_core.game import Game, Move
from pig_core.rules import Rules
from pig_core.table.seating import Seat
from pig_core.table.shared import SharedTable

ACTIVITY = "play"  # of a class that is at its tables
SMALLEST, USUAL, LARGEST = 2, 3, 4  # students at a table
KEPT_DEALS = 10  # for each class; an older one is erased
ONE_LESSON = 2 * 3600  # seconds

_IN_ROOM = tables.c.room == bindparam("code")
_IN_DEAL = tables.c.deal == bindparam("deal")
_IS_DEALT = select(tables.c.code).where(_IN_ROOM, _IN_DEAL).limit(1)
_VERSION = select(func.sum(tables.c.count), func.count(), func.max(tables.c.deal)).where(_IN_ROOM)
_GAMES = (
    select(table_games.c.state)
    .where(table_games.c.code == bindparam("code"))
    .order_by(table_games.c.game)
)
_PLACES = select(*table_people.c["code", "person"]).where(
    table_people.c.student == bindparam("who")
)
_PLACES_IN_DEAL = _PLACES.join(tables).where(_IN_DEAL)


class Played(NamedTuple):
    """One game, finished or not."""

    game: Game
    by_people: tuple[bool, ...]  # for each move: false for a computer's, even in a student's seat

    @property
    def peoples_moves(self) -> list[Move]:
        return [move for move, real in zip(self.game.moves, self.by_people, strict=True) if real]

    @property
    def chosen_holds(self) -> list[int]:
        """The turn totals at which people held. The hold that ends a game is no free choice."""
        held = (move for move in self.peoples_moves if move.held)
        rules = self.game.rules
        return [move.before.turn_total for move in held if not move.after.winners(rules)]


class DealtTable(NamedTuple):
    """A dealt table, as the teacher sees it."""

    deal: int  # later deals have higher numbers
    number: int  # from 1, in its deal
    now: SharedTable
    games: tuple[Played, ...]  # the last is the one on the board
    used: float  # when it was last played at


def recent_holds(tables: Sequence[DealtTable], rules: Rules) -> list[int]:
    """The turn totals at which people held, in the last lesson played under these rules."""
    alike = [one for one in tables if one.now.rules == rules]
    since = max((one.used for one in alike), default=0) - ONE_LESSON
    games = (game for one in alike if one.used >= since for game in one.games)
    return [total for game in games for total in game.chosen_holds]


class Deals(Repository):
    # The teacher

    def deal(
        self, key: Key, size: int = USUAL, replacing: int | None = None, rules: Rules | None = None
    ) -> None:
        """Send everyone who is here to a started table of about this size, chosen at random.

        While a deal is in force this does nothing, unless it names that deal as the one that it is
        `replacing`. So a double press deals once. Any `rules` become the class's.
        """
        whole_number(size, "The size of a table", SMALLEST, LARGEST)
        with self._transaction() as db:
            room = access.authorise(db, key)
            if in_force(db, room.code) not in (None, replacing):
                return
            students = [one for one in access.everyone(db, room.code) if one.status == "here"]
            if not students:
                raise NotAllowedError("Nobody has joined yet, so there is nobody to deal.")
            plan = _send_to_play(db, room, rules or room.plan.rules)
            secrets.SystemRandom().shuffle(students)
            count = max(1, min(math.ceil(len(students) / size), len(students) // SMALLEST))
            for number in range(count):
                _create_table(db, room._replace(plan=plan), number + 1, students[number::count])
            ours = tables.c.room == room.code
            latest = select(tables.c.deal).where(ours).distinct().order_by(tables.c.deal.desc())
            db.execute(tables.delete().where(ours, tables.c.deal.not_in(latest.limit(KEPT_DEALS))))

    def fetch_stragglers(self, key: Key, deal: int) -> None:
        """Send everyone to Play again, and let this deal's games go on, if it is still in force."""
        with self._transaction() as db:
            room = access.authorise(db, key)
            if in_force(db, room.code) == deal:
                sent = _send_to_play(db, room, room.plan.rules).sent
                dealt = (tables.c.room == room.code) & (tables.c.deal == deal)
                db.execute(tables.update().where(dealt).values(deal=sent))

    def in_force(self, key: Key) -> int | None:
        """The deal that the class is playing now, if any."""
        with self._transaction(writes=False) as db:
            return in_force(db, access.authorise(db, key).code)

    def tables(self, key: Key, deal: int | None = None) -> list[DealtTable]:
        """The tables of one deal, or else of every deal that is kept, oldest first."""
        with self._transaction(writes=False) as db:
            code = access.authorise(db, key).code
            in_deal = [] if deal is None else [tables.c.deal == deal]
            rows = table_rows.where(db, tables.c.room == code, *in_deal)
            earlier = [db.scalars(_GAMES, {"code": row.code}).all() for row in rows]
        return [
            DealtTable(row.deal, row.number, row.table, _games(row.table, states), row.used)
            for row, states in zip(rows, earlier, strict=True)
        ]

    def version(self, key: Key) -> tuple[int, ...]:
        """A cheap value that changes whenever `tables` would. Take it first."""
        with self._transaction(writes=False) as db:
            found = db.execute(_VERSION, {"code": access.authorise(db, key).code}).one()
            return tuple(number or 0 for number in found)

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
            if found := _seats_of(db, student, deal):
                return found[0][0].code
        with self._transaction() as db:
            member = access.member(db, code, token)
            if in_force(db, code) != deal:
                return None
            if found := _seats_of(db, student, deal):
                return found[0][0].code
            return _seat_latecomer(db, member)


def in_force(db: Connection, code: str) -> int | None:
    """The number of the deal in force, which is the plan's `sent` count, or None."""
    room = access.find_room(db, code)
    if room is None or room.plan.activity != ACTIVITY:
        return None
    return room.plan.sent if db.scalar(_IS_DEALT, {"code": code, "deal": room.plan.sent}) else None


def keep_game(db: Connection, row: StoredTable) -> None:
    """Store a class's finished game, with no names, so that there are none to erase later."""
    if row.room and (match := row.table.match):
        seats = tuple(Seat(seat.player) for seat in match.table.seats)
        nameless = replace(match, table=replace(match.table, seats=seats))
        state = msgspec.json.encode(replace(row.table, people=(), match=nameless))
        db.execute(table_games.insert(), {"code": row.code, "game": match.deal, "state": state})


def note_left(db: Connection, code: str, student: int) -> None:
    """Hand a student's seat to a computer, until they come back and ask for it."""
    if (deal := in_force(db, code)) is not None:
        for row, person in _seats_of(db, student, deal):
            table_rows.save(db, row, row.table.with_status(person, "away"))


def erase(db: Connection, student: int) -> None:
    for row, person in _seats_of(db, student):
        _save(db, row, row.table.with_erased(person))


def merge_seats(db: Connection, staying: int, going: int, nickname: str, moves: bool) -> None:
    """Give one student another's seats. Of two in one deal they keep their own, unless `moves`."""
    for deal in {row.deal for row, _ in _seats_of(db, going)}:
        if _seats_of(db, staying, deal):
            for row, person in _seats_of(db, staying if moves else going, deal):
                _save(db, row, row.table.with_erased(person))
                db.execute(table_people.delete().filter_by(code=row.code, person=person))
        for row, person in _seats_of(db, going, deal):
            _save(db, row, row.table.with_renamed(person, nickname))
    db.execute(table_people.update().where(table_people.c.student == going), {"student": staying})


def _save(db: Connection, row: StoredTable, table: SharedTable) -> None:
    table_rows.save(db, row, table, plays_on=in_force(db, row.room or "") == row.deal)


def _send_to_play(db: Connection, room: Room, rules: Rules) -> Plan:
    sent = room.plan.sent + 1
    plan = replace(
        room.plan, activity=ACTIVITY, rules=rules, sent=sent, step="predict", paused=False, asking=0
    )
    access.save_plan(db, room.code, plan, leads=True)
    return plan


def _seats_of(
    db: Connection, student: int, deal: int | None = None
) -> list[tuple[StoredTable, int]]:
    asking = {"who": student, "deal": deal}
    found = db.execute(_PLACES if deal is None else _PLACES_IN_DEAL, asking)
    return [(row, one) for code, one in found.all() if (row := table_rows.find(db, code))]


def _create_table(db: Connection, room: Room, number: int, students: list[Student]) -> str:
    table = SharedTable(room.plan.rules)
    for student in students:
        table = table.joined_by(student.nickname)
    code = table_rows.insert(db, table.next_game(), dealt=(room.code, room.plan.sent, number))
    for person, student in enumerate(students):
        _note_student(db, code, person, student.number)
    return code


def _seat_latecomer(db: Connection, member: access.Member) -> str:
    room = member.room
    rows = table_rows.where(db, tables.c.room == room.code, tables.c.deal == room.plan.sent)
    row = min(rows, key=lambda one: len(one.table.members))
    if len(row.table.members) >= LARGEST:
        student = Student(member.number, member.nickname, "here", member.consent)
        return _create_table(db, room, len(rows) + 1, [student])
    table_rows.save(db, row, row.table.joined_by(member.nickname))
    _note_student(db, row.code, len(row.table.people), member.number)
    return row.code


def _note_student(db: Connection, code: str, person: int, student: int) -> None:
    db.execute(table_people.insert(), {"code": code, "person": person, "student": student})


def _games(now: SharedTable, earlier: Sequence[bytes]) -> tuple[Played, ...]:
    games = []
    for then in (*map(table_rows.decode, earlier), now):
        if then.match:
            game, names = then.match.game, [now.people[one].name for one in then.seated]
            players = (*names, *game.players[len(names) :])
            games.append(Played(replace(game, players=players), then.by_people))
    return tuple(games)
