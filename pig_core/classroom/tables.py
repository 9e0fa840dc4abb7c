"""Shared tables: opening one, joining it, and playing at it.

A browser is known by its token, and is at one friends' table at a time. At a table that `deals`
dealt, it is known by the token of its student.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, or_, select

from pig_core.classroom import access, codes, deals, table_rows
from pig_core.classroom.database import Database, Repository, hashed
from pig_core.classroom.schema import rooms, sign_ins, table_people, tables
from pig_core.classroom.table_rows import StoredTable
from pig_core.errors import NotAllowedError
from pig_core.rules import Rules
from pig_core.table.shared import MoveId, Person, SharedTable

MAX_TABLES = 1_000  # of friends. Those of classes are apart, so nobody can use them up
KEPT_FOR_HOURS = 2  # after the last thing that anyone did there
CLOSES = f"A table closes when everyone leaves, or after {KEPT_FOR_HOURS} hours with no play."

_OF_FRIENDS = tables.c.room.is_(None)
_IS_FRIEND = table_people.c.token_hash == bindparam("hash")
_IS_STUDENT = select(sign_ins).where(
    sign_ins.c.student == table_people.c.student,
    sign_ins.c.token_hash == bindparam("hash"),
    sign_ins.c.ended == "",
)
_PERSON = select(table_people.c.person).where(
    table_people.c.code == bindparam("table"), or_(_IS_FRIEND, _IS_STUDENT.exists())
)
_VIEW = table_rows.BY_CODE.add_columns(  # one query, since every screen asks after every move
    _PERSON.scalar_subquery().label("me"), rooms.c.plan, rooms.c.led
).outerjoin_from(tables, rooms)
_FRIENDS_PLACES = select(*table_people.c["code", "person"]).where(_IS_FRIEND)


class NoSeatError(NotAllowedError):
    """This browser is not at that table, or no longer."""


class TableView(NamedTuple):
    """A table, as one of its people sees it."""

    code: str
    table: SharedTable
    me: int
    stamp: str  # current until the table changes
    patience_left: float  # seconds until the others may go on without whoever is awaited
    dealt_number: int  # its number in the class, or 0 for a table of friends

    @property
    def person(self) -> Person:
        return self.table.people[self.me]

    @property
    def is_host(self) -> bool:
        return self.me == self.table.host and not self.dealt_number


class Tables(Repository):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._serving_since = time.time()

    # Coming and going

    def open(self, rules: Rules, token: str, address: str = "") -> str:
        """Open a table and return its code. A browser that is at one already gets that code."""
        with self._transaction() as db:
            _erase_expired(db)
            if mine := _friends_tables(db, token):
                return mine[0][0].code
            _evict_if_full(db)
            table = SharedTable(rules).joined_by(codes.new_nickname(()))
            code = table_rows.insert(db, table, hashed(f"address {address}"))
            _note_person(db, code, 0, token)
        return code

    def join(self, code: str, token: str) -> None:
        """Join a table. The same token gives the same person, with their seat if it is kept."""
        self.erase_expired()
        self._precompute_strategies(code, token)
        with self._transaction() as db:
            if (row := table_rows.find(db, code)) is None or row.room:
                raise codes.UnknownCodeError(f"No table has that code. Check it. {CLOSES}")
            if (me := _person(db, code, token)) is None:
                taken = {one.name for one in row.table.people}
                table_rows.save(db, row, row.table.joined_by(codes.new_nickname(taken)))
                _note_person(db, code, len(row.table.people), token)
            else:
                table_rows.save(db, row, row.table.with_player_rejoined(me))
            _leave(db, token, but=code)

    def leave(self, token: str) -> None:
        """Leave a table, where a computer plays on. The last to leave erases it."""
        self._precompute_strategies("", token)
        with self._transaction() as db:
            _erase_expired(db)
            _leave(db, token)

    def view(self, code: str, token: str) -> TableView:
        with self._transaction(writes=False) as db:
            return _view(db, code, token, self._serving_since)[1]

    def come_back(self, code: str, token: str) -> None:
        """Take a seat back from the computer."""
        self._change(code, token, lambda at: at.table.with_player_rejoined(at.me))

    def go_on_without(self, code: str, token: str, person: int, move_id: MoveId) -> None:
        """Hand an idle player's seat to a computer, or an idle host's role to the next person."""

        def change(at: TableView) -> SharedTable:
            if at.table.person(person).status != "here":
                return at.table
            if (person, move_id) != (at.table.awaited, at.table.move_id) or at.patience_left > 0:
                raise NotAllowedError(f"{at.table.people[person].name} is still playing.")
            return at.table.with_player_rejoined(at.me).with_status(person, "away")

        self._change(code, token, change)

    def erase_expired(self) -> None:
        """Erase idle tables in a transaction of its own, which a refused join cannot undo."""
        if self._database.path.exists():
            with self._transaction() as db:
                _erase_expired(db)

    # The host

    def set_computers(self, code: str, token: str, levels: tuple[str, ...]) -> None:
        """Set all the next game's computers, so that asking twice adds only one."""
        self._change(code, token, lambda at: _hosted(at).with_computers(levels))

    def set_goal(self, code: str, token: str, goal: int) -> None:
        """Set the next game's goal."""
        self._change(code, token, lambda at: _hosted(at).with_goal(goal))

    def set_rounds(self, code: str, token: str, rounds: int) -> None:
        """Set the next game's number of rounds."""
        self._change(code, token, lambda at: _hosted(at).with_rounds(rounds))

    def remove(self, code: str, token: str, person: int) -> None:
        """Remove a person, whose browser then cannot join this table again."""

        def change(at: TableView) -> SharedTable:
            if person == at.me:
                raise NotAllowedError("You cannot remove yourself. Leave the table instead.")
            return _hosted(at).with_status(person, "removed")

        self._change(code, token, change)

    def start(self, code: str, token: str) -> None:
        """Start the first game. Asking again does nothing."""
        self._change(
            code, token, lambda at: at.table if at.table.match else _hosted(at).next_game()
        )

    # Playing

    def move(self, code: str, token: str, holds: bool, move_id: MoveId) -> None:
        """Roll or hold, with the computers' moves that follow. Asking again does nothing."""
        with self._changing(code, token) as (db, row, at):
            seed = table_rows.seed(db, code)
            table_rows.save(db, row, at.table.after_move(at.me, holds, move_id, seed))

    def play_again(self, code: str, token: str, after: int) -> None:
        """Start the game that follows game `after`. Anyone may ask, and only the first counts."""
        with self._changing(code, token) as (db, row, at):
            if at.table.match and at.table.move_id.game == after:
                back = at.table if at.table.playing else at.table.with_player_rejoined(at.me)
                table_rows.save(db, row, back.next_game())
                deals.keep_game(db, row)

    def _change(self, code: str, token: str, change: Callable[[TableView], SharedTable]) -> None:
        with self._changing(code, token) as (db, row, at):
            table_rows.save(db, row, change(at))

    @contextmanager
    def _changing(
        self, code: str, token: str
    ) -> Iterator[tuple[Connection, StoredTable, TableView]]:
        self._precompute_strategies(code)
        with self._transaction() as db:
            yield db, *_view(db, code, token, self._serving_since)

    def _precompute_strategies(self, code: str, token: str = "") -> None:
        """Solve the computers' strategies outside any transaction, which would block everyone."""
        with self._transaction(writes=False) as db:
            rows = [row] if (row := table_rows.find(db, code)) else []
            rows += [row for row, _ in _friends_tables(db, token)] if token else []
        for row in rows:
            row.table.precompute_strategies()


def _view(
    db: Connection, code: str, token: str, serving_since: float
) -> tuple[StoredTable, TableView]:
    """A table and one person's view of it. A stranger cannot tell whether it exists."""
    found = db.execute(_VIEW, {"table": code, "hash": hashed(token)}).first()
    if found is None or found.me is None or (not found.room and found.used < _expiry()):
        raise NoSeatError(f"Your table has closed. {CLOSES}")
    *columns, me, saved_plan, led = found
    row = table_rows.row_of(*columns)
    plan = access.plan_in_force(saved_plan, led) if row.room else None
    if plan and (plan.activity, plan.sent) != (deals.ACTIVITY, row.deal):
        raise NoSeatError("Your class has moved on from its tables.")
    if row.table.people[me].status == "removed":
        raise NoSeatError("The host has taken you off the table.")
    if row.table.people[me].status == "left":
        raise NoSeatError("You have left the table.")
    # A restart, or a teacher's pause, begins the wait for a move again.
    since = max(row.waiting_since, serving_since, led or 0)
    patience_left = max(0.0, since + row.table.patience - time.time())
    return row, TableView(code, row.table, me, row.stamp, patience_left, row.number)


def _hosted(at: TableView) -> SharedTable:
    if not at.is_host:
        raise NotAllowedError("Only the host can do that.")
    return at.table


def _person(db: Connection, code: str, token: str) -> int | None:
    person: int | None = db.scalar(_PERSON, {"table": code, "hash": hashed(token)})
    return person


def _note_person(db: Connection, code: str, person: int, token: str) -> None:
    db.execute(table_people.insert(), {"code": code, "person": person, "token_hash": hashed(token)})


def _friends_tables(db: Connection, token: str) -> list[tuple[StoredTable, int]]:
    """The friends' tables at which this browser has a place, each with its person's number."""
    return [
        (row, person)
        for code, person in db.execute(_FRIENDS_PLACES, {"hash": hashed(token)}).all()
        if (row := table_rows.find(db, code)) and person in row.table.members
    ]


def _leave(db: Connection, token: str, but: str = "") -> None:
    for row, person in _friends_tables(db, token):
        if row.code == but:
            continue
        if (table := row.table.with_status(person, "left")).members:
            table_rows.save(db, row, table)
        else:
            db.execute(tables.delete().where(tables.c.code == row.code))


def _expiry() -> float:
    return time.time() - KEPT_FOR_HOURS * 3600


def _erase_expired(db: Connection) -> None:
    db.execute(tables.delete().where(_OF_FRIENDS, tables.c.used < _expiry()))


def _evict_if_full(db: Connection) -> None:
    """Erase one friends' table if there are `MAX_TABLES`.

    A refusal would let one student shut out the rest. So the one to go is from the address that has
    most: one that nobody joined, and the longest idle.
    """
    if db.execute(select(func.count()).where(_OF_FRIENDS)).scalar_one() < MAX_TABLES:
        return
    from_its_address = func.count().over(partition_by=tables.c.address_hash)
    guests = select(table_people).where(
        table_people.c.code == tables.c.code, table_people.c.person > 0
    )
    in_order = (from_its_address.desc(), guests.exists(), tables.c.used)
    first = db.scalar(select(tables.c.code).where(_OF_FRIENDS).order_by(*in_order).limit(1))
    db.execute(tables.delete().where(tables.c.code == first))
