"""The tables that hold the class rooms, as the migrations that build them.

A new file takes every step, and an older file those that it lacks. A step never changes once it
has been released.
"""

import json
from sqlite3 import Connection

VERSION_1 = """
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, key_hash TEXT NOT NULL UNIQUE, used REAL NOT NULL,
    plan BLOB NOT NULL, game BLOB);
CREATE TABLE students (
    id INTEGER PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash TEXT NOT NULL, nickname TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'here' CHECK (status IN ('here', 'left', 'removed')),
    UNIQUE (code, token_hash), UNIQUE (code, nickname));
CREATE TABLE shares (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    topic TEXT NOT NULL, setting TEXT NOT NULL, value TEXT NOT NULL,
    PRIMARY KEY (student, topic, setting))
"""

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


def _to_version_1(db: Connection) -> None:
    _run(db, VERSION_1)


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


def _run(db: Connection, script: str) -> None:
    """`executescript` would commit, and a migration must be all or nothing."""
    for statement in script.split(";"):
        db.execute(statement)


MIGRATIONS = (_to_version_1, _to_version_2)
SCHEMA_VERSION = len(MIGRATIONS)
