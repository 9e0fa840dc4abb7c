"""The SQLite file that holds the class rooms: where it is, its transactions, and its faults."""

import hashlib
import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from threading import Lock

import msgspec
import platformdirs
from sqlalchemy import Connection, NullPool, Table, create_engine
from sqlalchemy.exc import DBAPIError

from pig_core.classroom import files, migration, schema
from pig_core.errors import StorageError

DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")  # the last: a table is missing
DAMAGED = (
    "The file that holds the classes is damaged: {path}. Do not delete it, as it may be "
    "repairable. Stop Pig Lab, rename the file, and start again. Then restore a backup, under My "
    "classes or with `pig-lab classes restore`."
)

# A write is committed by emptying its journal, which FULL then syncs. SQLite's usual way, deleting
# the journal, is not synced, so a power cut could bring it back and undo a confirmed write. WAL's
# second file would keep what was erased. On macOS, only `fullfsync` gets past the disk's own cache.
SETTINGS = ("journal_mode = TRUNCATE", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON")

log = logging.getLogger(__name__)


def default_path() -> Path:
    folder = os.environ.get("PIG_LAB_DATA") or platformdirs.user_data_dir("pig-lab", False)
    return Path(folder).expanduser().absolute() / "rooms.sqlite3"


def hashed(secret: str) -> str:
    """The SHA-256 that is stored in place of a key, a token or an address."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def put(db: Connection, table: Table, **row: object) -> None:
    """Insert a row in place of any that has the same primary key."""
    db.execute(table.delete().where(*(one == row[one.name] for one in table.primary_key)))
    db.execute(table.insert(), row)


def contents(db: Connection) -> bytes:
    """A whole database, as the bytes of its file. Call it in a transaction."""
    db.exec_driver_sql("PRAGMA user_version")  # which waits for its turn, or says why it cannot
    return bytes(db.connection.serialize())


class Database:
    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, Lock()
        self._connection: Connection | None = None
        self._file: os.stat_result | None = None  # the one that the connection has open
        self._logged: set[str] = set()

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[Connection]:
        """Run a transaction: one at a time, and on disk by the time that it ends.

        A writer takes SQLite's lock first, so no other process can change what it has just read.
        """
        with self._lock:
            try:
                with _transaction(self._connect(writes), writes) as db:
                    yield db
            except (DBAPIError, sqlite3.Error, OSError, msgspec.DecodeError) as error:
                self._close()
                cause = getattr(error, "orig", error)
                raise self._fault(_explain(cause, self.path)) from error

    def damaged(self) -> StorageError:
        """The error for damage that a check has found."""
        return self._fault(DAMAGED.format(path=self.path))

    def _connect(self, writes: bool) -> Connection:
        """The connection, reopened if the file has been moved away or put back."""
        if self._connection and self._file and _is_at(self._file, self.path):
            return self._connection
        self._close()
        if not writes and not self.path.exists():
            return self._empty  # a new file would be in the way when the real one is put back
        files.create(self.path)
        files.make_private(self.path.parent)
        self._connection = db = connect(self.path)
        _set(db, *SETTINGS)
        self._migrate(db)
        _set(db, "foreign_keys = ON")  # not before: rebuilding a table would cascade
        self._file = self.path.stat()
        return db

    @cached_property
    def _empty(self) -> Connection:
        self._migrate(db := connect(":memory:"))
        return db

    def _migrate(self, db: Connection) -> None:
        with _transaction(db, writes=True):
            version = db.exec_driver_sql("PRAGMA user_version").scalar_one()
            if version > schema.VERSION:
                raise self._fault(
                    f"The classes in {self.path} were made by a newer Pig Lab. Update this one."
                )
            if version < schema.VERSION:
                if version:
                    files.keep_copy(self.path, "before-upgrade", contents(db))
                migration.migrate(db, version)
                db.exec_driver_sql(f"PRAGMA user_version = {schema.VERSION}")

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._file = None

    def _fault(self, text: str) -> StorageError:
        """A `StorageError`, logged only once however many browsers meet the fault."""
        if text not in self._logged:
            self._logged.add(text)
            log.error(text)
        return StorageError(f"{text} Everything else in Pig Lab still works.")


class Repository:
    """A group of operations on the database, each of which runs its own transactions."""

    def __init__(self, database: Database) -> None:
        self._database, self._transaction = database, database.transaction


def connect(path: Path | str) -> Connection:
    """A connection whose driver begins no transaction by itself."""
    file = sqlite3.connect(path, timeout=20, isolation_level=None, check_same_thread=False)
    return create_engine("sqlite://", creator=lambda: file, poolclass=NullPool).connect()


def _set(db: Connection, *pragmas: str) -> None:
    with db.begin():
        for pragma in pragmas:
            db.exec_driver_sql(f"PRAGMA {pragma}")


@contextmanager
def _transaction(db: Connection, writes: bool) -> Iterator[Connection]:
    with db.begin():
        db.connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield db


def _is_at(file: os.stat_result, path: Path) -> bool:
    try:
        return os.path.samestat(file, path.stat())
    except FileNotFoundError:
        return False


def _explain(error: Exception, path: Path) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if isinstance(error, msgspec.DecodeError) or name.startswith(DAMAGE):
        return DAMAGED.format(path=path)
    if name.startswith("SQLITE_BUSY"):
        return f"Another program is using {path}, which holds the classes. Close it and try again."
    cause = error.strerror if isinstance(error, OSError) else error
    return (
        f"Classes cannot be saved in {path} ({cause}). Its disk may be full or read-only. Make "
        "some space, or let Pig Lab write there, and try again."
    )
