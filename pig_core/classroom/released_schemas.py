"""Versions 1 to 4 of the SQLite file, as the steps from each to the next. They never change."""

import json
import re
from contextlib import suppress
from sqlite3 import Connection

VERSION_2 = """
CREATE TABLE new_students (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash TEXT NOT NULL, nickname TEXT,
    status TEXT NOT NULL DEFAULT 'here' CHECK (status IN ('here', 'left', 'removed', 'cleared')),
    UNIQUE (code, token_hash), UNIQUE (code, nickname));
INSERT INTO new_students
    SELECT id, code, token_hash, iif(status = 'removed', NULL, nickname), status FROM students;
DROP TABLE students;
ALTER TABLE new_students RENAME TO students;

CREATE TABLE changes (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, part TEXT NOT NULL,
    alias TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(8)))),
    count INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (code, part));
INSERT INTO changes (code, part) SELECT code, 'plan' FROM rooms;
INSERT INTO changes (code, part) SELECT code, 'game' FROM rooms;

CREATE TABLE retired_keys (
    key_hash TEXT PRIMARY KEY, code TEXT NOT NULL, at REAL NOT NULL,
    reason TEXT NOT NULL CHECK (reason IN ('deleted', 'expired', 'replaced')));
CREATE INDEX retired_keys_by_code ON retired_keys (code);
CREATE INDEX retired_keys_by_time ON retired_keys (at);
CREATE INDEX rooms_by_time ON rooms (used);

CREATE TABLE attempts (who_hash TEXT NOT NULL, kind TEXT NOT NULL, at REAL NOT NULL)
"""

VERSION_3 = """
CREATE TABLE new_students (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash TEXT NOT NULL, nickname TEXT,
    status TEXT NOT NULL DEFAULT 'here'
        CHECK (status IN ('here', 'left', 'removed', 'cleared', 'moved')),
    consent TEXT NOT NULL DEFAULT 'yes' CHECK (consent IN ('yes', 'no', 'unasked')),
    UNIQUE (code, token_hash), UNIQUE (code, nickname));
INSERT INTO new_students SELECT *, 'unasked' FROM students;
DROP TABLE students;
ALTER TABLE new_students RENAME TO students;

ALTER TABLE rooms ADD COLUMN led REAL NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN tournament BLOB;
UPDATE rooms SET led = used;
INSERT INTO changes (code, part) SELECT code, 'work' FROM rooms;
INSERT INTO changes (code, part) SELECT code, id FROM students WHERE nickname NOT NULL;

CREATE TABLE work (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    name TEXT NOT NULL, text TEXT NOT NULL, at REAL NOT NULL,
    PRIMARY KEY (student, name));
CREATE TABLE real_names (
    student INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE, name TEXT NOT NULL);
CREATE TABLE feedback (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, lesson TEXT NOT NULL,
    ticked INTEGER NOT NULL, comment TEXT NOT NULL, read TEXT NOT NULL, projected TEXT NOT NULL,
    PRIMARY KEY (student, lesson));
CREATE TABLE return_codes (
    student INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE, expires REAL NOT NULL, used INTEGER NOT NULL DEFAULT 0)
"""

VERSION_4 = """
CREATE TABLE tables (
    code TEXT PRIMARY KEY, seed TEXT NOT NULL, state BLOB NOT NULL,
    waiting_since REAL NOT NULL, used REAL NOT NULL, address_hash TEXT NOT NULL,
    room TEXT REFERENCES rooms ON DELETE CASCADE, deal INTEGER NOT NULL, number INTEGER NOT NULL,
    alias TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(8)))),
    count INTEGER NOT NULL DEFAULT 0);
CREATE INDEX tables_by_room ON tables (room, deal, used);
CREATE TABLE table_people (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, person INTEGER NOT NULL,
    token_hash TEXT, student INTEGER REFERENCES students ON DELETE CASCADE,
    PRIMARY KEY (code, person), CHECK ((token_hash IS NULL) != (student IS NULL)));
CREATE INDEX table_people_by_token ON table_people (token_hash);
CREATE INDEX table_people_by_student ON table_people (student);
CREATE TABLE table_games (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, game INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (code, game))
"""

_OLD_GUESS = re.compile(
    r"guess in /(?P<slug>[a-z-]+), (?P<title>[\w -]+) to (?P<goal>[\d,]*\d)"
    r"(?:, (?P<sides>\d+) sides)?(?:, (?P<bad>\d+) pigs out)?"
)


def _to_version_2(db: Connection) -> None:
    _run(db, VERSION_2)
    for code, saved in db.execute("SELECT code, game FROM rooms WHERE game NOT NULL").fetchall():
        kept = {
            name for (name,) in db.execute("SELECT nickname FROM students WHERE code = ?", [code])
        }
        try:  # version 1 left removed students' nicknames in the stand-up game
            game = json.loads(saved)
            for part in (game, *game["events"]):
                part["names"] = [name for name in part["names"] if name in kept]
            game["events"] = [one for one in game["events"] if one["names"] or one["kind"] != "sit"]
        except (ValueError, LookupError, TypeError):
            continue  # one damaged game must not shut every class
        db.execute("UPDATE rooms SET game = ? WHERE code = ?", [json.dumps(game).encode(), code])


def _to_version_3(db: Connection) -> None:
    _run(db, VERSION_3)
    for code, saved in db.execute("SELECT code, plan FROM rooms").fetchall():
        with suppress(ValueError, LookupError, TypeError):  # as for a damaged game
            plan = json.loads(saved)
            if plan["activity"] not in ("", "class", "our-dice", "lab"):  # so it is a lesson
                plan["step"] = "explain" if plan["revealed"] else "experiment"  # as was open
            db.execute(
                "UPDATE rooms SET plan = ? WHERE code = ?", [json.dumps(plan).encode(), code]
            )
    _copy_guesses_to_work(db)


def _to_version_4(db: Connection) -> None:
    _run(db, VERSION_4)


def _copy_guesses_to_work(db: Connection) -> None:
    """Copy shared guesses into the class's work, so that they show in the marks."""
    shares = db.execute(
        "SELECT student, code, used, topic, value "
        "FROM shares JOIN students ON student = id JOIN rooms USING (code)"
    )
    for student, code, used, topic, value in shares.fetchall():
        if old := _OLD_GUESS.fullmatch(topic):
            title = old["title"].lower().replace(" ", "-")
            game = "two-dice" if old["slug"] == "two-dice" or title == "two-dice-pig" else title
            numbers = f"{old['goal'].replace(',', '')}-{old['sides'] or 6}-{old['bad'] or 1}"
            name = f"{old['slug']}-in-{code}-guess-{game}-{numbers}"
            with suppress(ValueError, LookupError, TypeError):
                row = (student, name, json.dumps(json.loads(value)["choice"]), used)
                db.execute("INSERT OR IGNORE INTO work VALUES (?, ?, ?, ?)", row)


def _run(db: Connection, script: str) -> None:
    """Run a script's statements in the open transaction, which `executescript` would commit."""
    for statement in script.split(";"):
        db.execute(statement)


STEPS = (_to_version_2, _to_version_3, _to_version_4)
