"""The SQLite file that holds the class rooms: where it is, its schema, and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import msgspec
import platformdirs

from pig_core.errors import PigError

SCHEMA_VERSION = 1
SCHEMA = """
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


class StorageError(PigError):
    """The rooms could not be read or saved. It says nothing about who belongs in them."""


def default_path() -> Path:
    folder = os.environ.get("PIG_LAB_DATA") or platformdirs.user_data_dir("pig-lab", False)
    return Path(folder).expanduser() / "rooms.sqlite3"


class Database:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._connection: sqlite3.Connection | None = None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        db = sqlite3.connect(self._path, timeout=20, isolation_level=None, check_same_thread=False)
        for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            db.execute(f"PRAGMA {setting}")
        with db:
            db.execute("BEGIN IMMEDIATE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise StorageError(
                    "These class rooms were made by a newer Pig Lab. Update this one."
                )
            if version == 0:
                for statement in [*SCHEMA.split(";"), f"PRAGMA user_version = {SCHEMA_VERSION}"]:
                    db.execute(statement)
        return db

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[sqlite3.Connection]:
        """One at a time, and on disk by the time that it ends."""
        with self._lock:
            try:
                db = self._connection = self._connection or self._connect()
                with db:
                    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield db
            except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
                self._connection = None
                cause = error.strerror if isinstance(error, OSError) else error
                raise StorageError(
                    f"Class rooms cannot be saved on the teacher's computer ({cause}). Its disk "
                    "may be full or read-only; PIG_LAB_DATA can name another folder. Everything "
                    "else in Pig Lab still works."
                ) from error
