"""Private files, written whole or not at all."""

import os

import pytest

from pig_core.classroom import files


def mode(path):
    return path.stat().st_mode & 0o777


def test_a_folder_that_holds_other_things_is_left_as_it_is(tmp_path):
    for name in ("rooms.sqlite3", "holiday.jpg"):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o644)
    tmp_path.chmod(0o755)
    files.make_private(tmp_path)
    modes = [mode(tmp_path / name) for name in ("", "rooms.sqlite3", "holiday.jpg")]
    assert modes == [0o755, 0o600, 0o644]


def test_a_write_that_fails_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    files.write(path := tmp_path / "backup", b"last week's")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        files.write(path, b"today's")
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"last week's"]


def test_a_copy_never_replaces_a_different_one(tmp_path):
    copies = [files.keep_copy(tmp_path / "rooms", "test", data) for data in (b"a", b"b", b"a")]
    assert [one.read_bytes() for one in copies] == [b"a", b"b", b"a"]
    assert [mode(one) for one in copies[0].parent.iterdir()] == [0o600, 0o600]


def test_each_new_folders_own_entry_is_synced(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))
    files.create(tmp_path / "share" / "pig-lab" / "rooms.sqlite3")
    assert synced == [one.stat().st_ino for one in (tmp_path, tmp_path / "share")]
