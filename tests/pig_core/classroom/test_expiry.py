"""How long classes are kept, by a clock that may be wrong."""

import time
from datetime import date

import pytest

from pig_core import PigError, Rules
from pig_core.classroom import backups, files, restoring, teachers
from pig_core.classroom.store import Rooms
from tests.pig_core.classroom.school import DAY, ESSAY, card_of, join, query

YEAR = 365 * DAY


@pytest.fixture
def weeks(db, wait):
    """Runs Pig Lab once a week, for so many weeks."""

    def run(count):
        db.expiry.sweep()
        for _ in range(count):
            wait(7 * DAY)
            db.expiry.sweep()

    return run


def test_a_class_is_warned_of_and_then_goes_a_month_after_its_date(weeks, db, key, path):
    empty, shown = db.create(Rules()), db.expiry.retention(key)
    assert shown == (date.fromtimestamp(time.time() + 550 * DAY), False)
    weeks(65)
    assert db.expiry.retention(key) == shown
    weeks(1)
    assert db.expiry.retention(key) == (shown.until, True)
    weeks(16)
    assert db.room(empty)
    assert db.expiry.retention(key) == (date.fromtimestamp(time.time()), True)
    weeks(1)
    assert db.teachers.classes(key.secret) == db.teachers.classes(empty.secret) == []
    assert b"ann wrote" not in path.read_bytes()


def test_an_expired_class_can_be_restored_from_its_copy(weeks, db, key, path):
    weeks(80)
    db.create(Rules(), name="In use")
    weeks(3)
    (copy,) = path.with_name("copies").iterdir()
    assert b"In use" not in copy.read_bytes()
    restoring.restore(db.database, backups.read(copy.read_bytes()))
    weeks(70)
    assert len(db.work.of_class(key)) == 2


@pytest.mark.parametrize(
    "use",
    [
        lambda db, key: db.expiry.note_use(key),
        lambda db, key: db.marks.give_feedback(key, 1, "risk", score=2),
        lambda db, key: db.change(key, lambda plan: plan),
        lambda db, key: db.sign_ins.with_card(card_of(db, key, 2), "at home"),
        lambda db, key: db.work.keep(key.code, "ann", {ESSAY: '"more"'}),
    ],
)
def test_any_use_keeps_a_class_afresh(weeks, db, key, use):
    db.sign_ins.set_own_device(key.code, "ann", True)
    weeks(75)
    use(db, key)
    assert not db.expiry.retention(key).ends_soon
    weeks(1)
    assert db.expiry.retention(key) == (date.fromtimestamp(time.time() + 543 * DAY), False)


@pytest.mark.parametrize("years", [1, 2, 70, -1, -27])
def test_a_wrong_clock_erases_nothing_even_on_the_last_day(weeks, wait, db, key, years):
    weeks(78)
    before = db.expiry.retention(key)
    for leap in [years * YEAR, -years * YEAR] * 25:  # as when its battery is flat
        wait(leap)
        db.expiry.sweep()
        db.expiry.sweep()
    assert db.expiry.retention(key) == before


def test_a_class_that_was_used_under_a_wrong_clock_is_kept(weeks, wait, db):
    wait(-27 * YEAR)
    key = db.create(Rules())
    weeks(1)
    wait(27 * YEAR)
    weeks(70)
    assert db.room(key)


def test_more_processes_do_not_age_a_class_faster(weeks, db, key, path):
    shown = db.expiry.retention(key)
    for _ in range(5):
        weeks(1)
        Rooms(path).expiry.sweep()
    assert db.expiry.retention(key) == shown


def test_what_has_ended_goes_once_the_clock_can_be_believed(weeks, wait, db, key, path):
    def leftovers():
        tables = ("sign_ins", "invitations", "grants", "ended_rooms")
        counts = [len(query(path, f"SELECT * FROM {table}")) for table in tables]
        return [*counts, len(list(path.with_name("copies").iterdir()))]

    join(db, key.code, "switched")
    db.sign_ins.sign_out(key.code, "switched")
    db.sign_ins.set_own_device(key.code, "ann", True)
    with db.database.transaction() as connection:
        cover = teachers.invite(connection, key.code, "cover", time.time() + DAY, False)
    db.teachers.accept("a cover teacher", cover)
    db.delete(db.create(Rules()))
    files.keep_copy(path, "before-upgrade", b"old").with_name("mine.sqlite3").touch()
    weeks(6)
    wait(2 * YEAR)
    weeks(4)
    assert leftovers() == [3, 1, 2, 1, 2]
    weeks(1)
    assert leftovers() == [1, 0, 1, 0, 1]
    assert db.sign_ins.member(key.code, "ann").own_device
    assert len(db.everyone(key)) == 3


def test_a_sweep_makes_no_file(db, path):
    db.expiry.sweep()
    assert not path.exists()


def test_a_stranger_can_neither_ask_nor_keep(db, key):
    for action in (db.expiry.retention, db.expiry.note_use):
        with pytest.raises(PigError, match="not one of yours"):
            action(key._replace(secret="a guess"))
