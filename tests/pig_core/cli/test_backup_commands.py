"""`pig-lab classes backup` and `restore`."""

import re
from pathlib import Path

import pytest

from tests.pig_core.classroom.school import marked_class


def test_a_backup_is_restored_after_asking_and_that_can_be_undone(db, run, tmp_path, monkeypatch):
    key = marked_class(db)
    monkeypatch.chdir(tmp_path)
    file = re.search(r"backed up in (.*)", run("classes", "backup"))[1]
    assert (Path(file).parent, Path(file).stat().st_mode & 0o077) == (tmp_path, 0)
    db.register.remove(key, [1])
    with pytest.raises(SystemExit, match="Nothing was restored"):
        run("classes", "restore", file, typed="no\n")
    assert len(db.everyone(key)) == 1
    said = run("classes", "restore", file, typed="yes\n")
    assert re.search(f"{key.code} +2 .* replaces", said)
    assert len(db.everyone(key)) == 2
    run("classes", "restore", re.search(r"To undo that, restore (.*)", said)[1], "--yes")
    assert len(db.everyone(key)) == 1


def test_the_teachers_key_still_works_after_a_lost_folder_is_restored(db, run, tmp_path):
    key = marked_class(db)
    run("classes", "backup", file := str(tmp_path / "backup.db"))
    db.database.path.parent.rename(tmp_path / "lost")
    assert "is added" in run("classes", "restore", file, "--yes")
    assert len(db.work.of_class(key)) == 2


@pytest.mark.parametrize(
    ("action", "file", "words"),
    [
        ("backup", "notes.txt", "already"),
        ("backup", "data/rooms.sqlite3", "already"),
        ("backup", "no such folder/backup.db", "cannot be saved"),
        ("backup", "backups", "There is no folder"),
        ("restore", "no such file", "cannot be read"),
        ("restore", "notes.txt", "not a Pig Lab backup"),
    ],
)
def test_a_wrong_file_gets_a_sentence_and_is_left_alone(db, run, tmp_path, action, file, words):
    marked_class(db)
    (tmp_path / "notes.txt").write_text("Mine")
    with pytest.raises(SystemExit, match=words):
        run("classes", action, str(tmp_path / file))
    assert (tmp_path / "notes.txt").read_text() == "Mine"


def test_the_wrong_data_folder_gives_no_backup(run, tmp_path):
    with pytest.raises(SystemExit, match="There are no classes"):
        run("classes", "backup", str(tmp_path))
    assert list(tmp_path.iterdir()) == []
