"""Backing up and restoring on My classes."""

import time

import pytest

from pages.ui.server.rooms import rooms
from pig_core.classroom import backups, teachers
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom


@pytest.fixture
def school(monkeypatch, tmp_path):
    """A teacher, and a backup from when their class had one student. It now has two."""
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "data"))
    teacher, _ = classroom()
    data = backups.of_teacher(rooms().database, teacher.key.secret)
    teacher.student()
    return teacher, data


def choose(data, device=None):
    visit = Visit("lead", saved=device).unfold("backups").unfold("first-backup")
    return visit.set("file_uploader", "**Put", ("backup.sqlite3", data, "application/vnd.sqlite3"))


def test_a_restore_shows_what_it_will_do_and_can_be_undone(school):
    teacher, data = school
    visit = choose(data, teacher.device)
    assert "with 1 student, as on" in visit.text
    assert len(rooms().everyone(teacher.key)) == 2
    assert "You restored 1 class." in visit.click("Restore").text
    assert len(rooms().everyone(teacher.key)) == 1
    assert "undone" in visit.click("Undo").text
    assert len(rooms().everyone(teacher.key)) == 2


def test_a_backup_is_dated_to_the_minute_of_its_latest_work(school, monkeypatch):
    teacher, _ = school
    ann, later = teacher.student(), time.time() + 600
    monkeypatch.setattr(time, "time", lambda: later)
    ann.go("risk").guess(0)
    data = backups.of_teacher(rooms().database, teacher.key.secret)
    assert time.strftime("%B %Y at %H:%M", time.gmtime(later)) in choose(data, teacher.device).text


def test_a_student_at_work_sees_the_restored_words_and_can_go_on(school):
    teacher, _ = school
    ann = teacher.student().go("risk").guess(0).click("+10").reveal()
    ann.press("choices", 0).type("A friend says", "Good words")
    data = backups.of_teacher(rooms().database, teacher.key.secret)
    ann.type("A friend says", "Spoilt")
    choose(data, teacher.device).click("Restore")
    assert ann.run().field("A friend says")["text"] == "Good words"
    ann.type("A friend says", "Better words")
    assert '"Better words"' in teacher.kept.values()


def test_a_new_laptop_gets_the_classes_with_no_key(school, monkeypatch, tmp_path):
    teacher, data = school
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "new laptop"))
    visit = choose(data).click("Restore")
    (mine,) = rooms().teachers.classes(visit.saved("room-teacher"))
    assert (mine.room.code, mine.role) == (teacher.code, "owner")


def test_a_backup_is_no_way_in_to_a_class_that_is_here(school):
    expect_notice("which is not yours")
    teacher, data = school
    assert choose(data).click("Restore").saved("room-teacher") is None
    assert len(rooms().everyone(teacher.key)) == 2


def test_restoring_needs_the_teachers_password(school, monkeypatch):
    expect_notice("not the teachers' password")
    teacher, data = school
    monkeypatch.setenv("PIG_LAB_TEACHER_PASSWORD", "several plain words")
    visit = choose(data, teacher.device).click("Restore")
    assert len(rooms().everyone(teacher.key)) == 2
    visit.app.text_input[-1].set_value("several plain words")  # the first is for a new class
    assert "You restored" in visit.click("Restore").text


def test_a_wrong_file_gets_a_sentence(school):
    expect_notice("not a Pig Lab backup")
    assert "Nothing was changed" in choose(b"Name,Mark\n", school[0].device).text


def test_cover_gets_no_panel_and_another_device_only_its_download(school, monkeypatch):
    def offered(device):
        app = Visit("lead", saved=device).unfold("backups").unfold("first-backup").app
        return [len(app.get(kind)) for kind in ("download_button", "file_uploader")]

    teacher, _ = school
    with rooms().database.transaction() as db:
        teachers.grant(db, "cover", teacher.code, "cover", time.time() + 3600)
    assert (offered(teacher.device), offered({"room-teacher": '"cover"'})) == ([1, 1], [0, 0])
    monkeypatch.setattr("pages.ui.server.permission.is_own_computer", lambda: False)
    assert (offered(teacher.device), offered({})) == ([1, 0], [0, 0])
