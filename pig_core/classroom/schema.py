"""The tables that hold classes, their teachers, their students and their work.

Times are seconds since 1970. A column that ends in `_hash` holds the SHA-256 of a secret.
"""

import time
from secrets import token_hex
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

VERSION = 5

Rows = list[dict[str, Any]]

metadata = MetaData()


def highest_id(db: Connection, table: Table) -> int:
    """The highest id that a table's rows have ever had."""
    query = "SELECT max(seq) FROM sqlite_sequence WHERE name = ?"
    return db.exec_driver_sql(query, (table.name,)).scalar() or 0


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _owner(name: str, target: str, nullable: bool = False, **options: Any) -> Column[Any]:
    """A reference to the row with which this one is deleted."""
    return Column(name, ForeignKey(target, ondelete="CASCADE"), nullable=nullable, **options)


def _alias() -> Column[str]:
    """The random name under which pages watch a row for changes."""
    return _required("alias", Text, unique=True, default=lambda: token_hex(8))


rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    _required("name", Text, default=""),
    _required("used", Double),
    _required("idle", Double, default=0),  # the seconds since then, as `expiry` counts them
    _required("led", Double),  # when the teacher last moved the class on
    _required("plan", LargeBinary),  # this and the next two are JSON
    Column("game", LargeBinary),
    Column("tournament", LargeBinary),  # the last to be played
    _required("next_tournament", Text, default=""),  # "open" or "closed", while one is under way
)

ended_rooms = Table(  # so that a browser is told why its class has gone
    "ended_rooms",
    metadata,
    Column("code", Text, primary_key=True),
    _required("reason", Text),
    _required("at", Double),
)

last_sweep = Table(  # one row, for `expiry`
    "last_sweep",
    metadata,
    _required("at", Double),
    _required("steady", Double),  # the seconds for which the clock has run without a leap
)

teachers = Table(
    "teachers",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("key_hash", Text, unique=True),
    _required("replaced", Boolean, default=False),  # such a row only marks a key that must not work
    sqlite_autoincrement=True,
)

grants = Table(  # which classes each teacher may run
    "grants",
    metadata,
    _owner("teacher", "teachers.id", primary_key=True),
    _owner("code", "rooms.code", primary_key=True, index=True),
    _required("role", Text),
    Column("expires", Double),
    _required("origin", Text, default="direct"),  # an `Origin`: how they came by it
)

invitations = Table(  # the secrets of links that give a grant
    "invitations",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    _owner("code", "rooms.code", primary_key=True, index=True),
    _required("role", Text),
    Column("expires", Double),
    _required("single_use", Boolean, default=False),
    _required("origin", Text, default="direct"),  # that of the grants which it gives
)

students = Table(
    "students",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("code", "rooms.code"),
    _required("identity", Text, default=lambda: token_hex(8)),  # the same on any server, unlike id
    _required("nickname", Text),
    _required("name", Text, default=""),  # the real one, which only a teacher is sent
    _required("card", Text, unique=True),  # not hashed, so that it can be printed again
    _required("has_card", Boolean, default=False),  # it has been printed, or they have used it
    Column("stand_up_score", Integer),  # in the last finished game that they played
    _required("consent", Text, default="yes"),
    _required("revision", Integer, default=0),  # counts the changes to their work
    Column("return_hash", Text, index=True),  # a code that version 4 gave out, and nobody used
    Column("return_expires", Double),
    UniqueConstraint("code", "nickname"),
    UniqueConstraint("code", "identity"),
    sqlite_autoincrement=True,
)

sign_ins = Table(  # a student on one device. It outlasts them, to tell the device why it is out
    "sign_ins",
    metadata,
    _owner("code", "rooms.code", primary_key=True),
    Column("token_hash", Text, primary_key=True),
    Column("student", ForeignKey("students.id", ondelete="SET NULL"), index=True),
    _required("began", Double, default=lambda: time.time()),
    _required("ended", Text, default=""),  # why, if it was ended
    Column("active_until", Double),  # null until a browser of version 4 is next seen
    _required("own_device", Boolean, default=False),
    _required("walked_in", Boolean, default=False),  # with no card, so they are shown its code
    _required("seen", Integer, default=0),  # the last revision that this device has had
    _required("last_press", Text, default=""),  # the id of the last whose effects are in `work`
    _alias(),
    _required("count", Integer, default=0),  # of the news for this device
)

work = Table(
    "work",
    metadata,
    _owner("student", "students.id", primary_key=True),
    Column("name", Text, primary_key=True),
    _required("lesson", Text),  # of its `WorkKey`, or empty if it has none
    _required("text", Text),  # JSON
    _required("at", Double),
    _required("revision", Integer, default=0),
    _required("token_hash", Text, default=""),  # of the sign-in that wrote it
)

shares = Table(  # the rolls, and the tournament entry, that a student sent
    "shares",
    metadata,
    _owner("student", "students.id", primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("setting", Text, primary_key=True, default=""),
    _required("value", Text),  # JSON
)

feedback = Table(  # the teacher's mark and comment on some writing, and any choice to project it
    "feedback",
    metadata,
    _owner("student", "students.id", primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("part", Text, primary_key=True, default="explanation"),
    Column("score", Integer),
    _required("comment", Text),
    _required("read", Text),
    _required("projected", Text),
)

inventions = Table(  # the game that a student handed in, and what the teacher has made of it
    "inventions",
    metadata,
    _owner("student", "students.id", primary_key=True),
    _required("number", Integer),  # at the fair
    _required("work", Text),  # JSON, as are the last two
    _required("first_at", Double),
    _required("at", Double),
    _required("decision", Text),
    _required("seen_name", Text),
    Column("marked", Text),
    _required("overrides", Text),
)

conduct = Table(  # when a student first finished a lesson, and whether they peeked
    "conduct",
    metadata,
    _owner("student", "students.id", primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("finished_at", Double),
    Column("left_at", Double),
    _required("peek", Text),
)

questions = Table(  # the teacher's own, that a class has been asked
    "questions",
    metadata,
    _owner("code", "rooms.code", primary_key=True),
    Column("number", Integer, primary_key=True),
    _required("question", Text),  # JSON
    _required("at", Double),
    _required("shows_answers", Boolean, default=False),
)

answers = Table(  # to those questions
    "answers",
    metadata,
    _owner("student", "students.id", primary_key=True),
    Column("question", Integer, primary_key=True),  # its number in the student's class
    _required("text", Text),
    Column("number", Double),
    _required("display", Text),
    _required("at", Double),
)

saved_questions = Table(  # to be asked later, in any class that has the same owner
    "saved_questions",
    metadata,
    _owner("code", "rooms.code", primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("question", Text, primary_key=True),  # JSON
    _required("at", Double),
)

changes = Table(  # how often each part of a class has changed, under an alias that pages watch
    "changes",
    metadata,
    _owner("code", "rooms.code", primary_key=True),
    Column("part", Text, primary_key=True),
    _alias(),
    _required("count", Integer, default=0),
)

attempts = Table(  # the tries that count towards a rate limit
    "attempts",
    metadata,
    _required("who_hash", Text),
    _required("kind", Text),
    _required("at", Double),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    _required("seed", Text),
    _required("state", LargeBinary),  # JSON
    _required("waiting_since", Double),
    _required("used", Double),
    _required("address_hash", Text),
    _owner("room", "rooms.code", nullable=True),
    _required("deal", Integer),
    _required("number", Integer),
    _alias(),
    _required("count", Integer, default=0),
    Index("ix_tables_room", "room", "deal", "used"),
)

table_people = Table(  # a friend is known by a token, and a classmate as a student
    "table_people",
    metadata,
    _owner("code", "tables.code", primary_key=True),
    Column("person", Integer, primary_key=True),
    Column("token_hash", Text, index=True),
    _owner("student", "students.id", nullable=True, index=True),
)

table_games = Table(
    "table_games",
    metadata,
    _owner("code", "tables.code", primary_key=True),
    Column("game", Integer, primary_key=True),
    _required("state", LargeBinary),  # JSON
)
