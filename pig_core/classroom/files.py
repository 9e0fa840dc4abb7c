"""Files that only this account can read, and that are on disk whole or not at all."""

import hashlib
import os
import stat
import tempfile
import time
from contextlib import suppress
from pathlib import Path

COPIES = "copies"  # the folder, beside the database, for those that Pig Lab takes by itself
OUR_NAMES = ("rooms.sqlite3", "last-address.txt", COPIES)


def make_folder(folder: Path) -> None:
    """Make a private folder, and any missing above it, so that a power cut cannot undo it."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _sync_folder(folder.parent)


def create(path: Path) -> None:
    """Make an empty private file, unless there is a file already.

    That one is not opened, since closing it would drop every lock that this process has on it.
    """
    make_folder(path.parent)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def make_private(folder: Path) -> None:
    """Shut other accounts out of Pig Lab's files, and out of a folder that has no others."""
    with suppress(OSError):
        inside = [one for one in folder.iterdir() if one.name != ".DS_Store"]
        ours = [one for one in inside if one.name.startswith(OUR_NAMES)]
        for path in [*ours, folder] if ours == inside else ours:
            with suppress(OSError):  # it is another account's, or its disk has no permissions
                if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
                    path.chmod(mode & 0o700)


def write(path: Path, data: bytes) -> None:
    """Write a private file atomically. If that fails, whatever was there stays."""
    handle, draft = tempfile.mkstemp(prefix=f"{path.name}.", suffix=".part", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    _sync_folder(path.parent)


def keep_copy(database: Path, occasion: str, data: bytes) -> Path:
    """Save a database's contents among its copies. Different contents never share a name."""
    digest = hashlib.sha256(data).hexdigest()[:8]
    path = database.with_name(COPIES) / f"{_day(time.time())}-{occasion}-{digest}.sqlite3"
    if not path.exists():
        make_folder(path.parent)
        write(path, data)
    return path


def erase_copies(database: Path, before: float) -> None:
    """Erase the copies that Pig Lab took by itself before some time."""
    for path in database.with_name(COPIES).glob(f"????-??-??-*-{'?' * 8}.sqlite3*"):
        if path.name < _day(before):
            path.unlink()


def _day(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment))


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and some disks cannot sync one
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
