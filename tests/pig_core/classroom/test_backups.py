"""Backing classes up and restoring them: what comes back, what stays, and who may."""

import time

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pig_core import PigError, Rules
from pig_core.classroom import backups, report, restoring, schema, teachers
from pig_core.classroom.store import Rooms
from pig_core.errors import InputError, StorageError
from tests.pig_core.classroom.school import (
    DAY,
    ESSAY,
    RELEASED,
    TERM,
    by_link,
    card_of,
    join,
    marked_class,
    query,
    released,
)


@pytest.fixture
def elsewhere(tmp_path):
    return Rooms(tmp_path / "another computer" / "rooms.sqlite3")


def restore(db, data, secret=None):
    return restoring.restore(db.database, backups.read(data), secret)


def everything(db, key):
    cards = [one[1:] for one in db.register.cards(key)]
    marks = list(db.marks.feedback(key).values()), db.marks.tournament(key)
    return db.room(key).plan, list(report.rows(db, key)), cards, marks


def give_cover(db, key, secret):
    with db.database.transaction() as connection:
        teachers.grant(connection, secret, key.code, "cover", time.time() + DAY)


def test_a_restore_brings_a_class_back_and_keeps_what_it_replaced(db, key, path):
    db.deals.deal(key)
    before, data = everything(db, key), backups.of_teacher(db.database, key.secret)
    db.work.keep(key.code, "ann", {ESSAY: '"spoilt"'})
    db.register.remove(key, [2])
    after = everything(db, key)
    copy = restore(Rooms(path), data, key.secret)
    assert everything(db, key) == before
    assert db.tables.view(db.deals.my_table(key.code, "ann"), "ann")
    restore(db, copy.read_bytes(), key.secret)
    assert everything(db, key) == after


def test_a_deleted_class_comes_back_and_others_are_left_alone(db, key):
    before, data = everything(db, key), backups.of_everything(db.database)
    db.delete(key)
    later = marked_class(db, tokens=("cy", "di"))
    theirs = everything(db, later)
    assert restore(db, data) is None
    assert (everything(db, key), everything(db, later)) == (before, theirs)
    assert db.work.open(key.code, "ann").texts == {ESSAY: '"ann wrote this"'}
    db.delete(key)


def test_a_class_moves_to_a_computer_whose_students_have_the_same_numbers(db, key, elsewhere):
    resident = marked_class(elsewhere, tokens=("cy", "di"))
    theirs = everything(elsewhere, resident)
    restore(elsewhere, backups.of_teacher(db.database, key.secret), "a new key")
    assert everything(elsewhere, key._replace(secret="a new key")) == everything(db, key)
    assert everything(elsewhere, resident) == theirs
    assert elsewhere.teachers.classes(key.secret) == []
    ann = elsewhere.sign_ins.with_card(card_of(db, key, 1), "a new device")
    assert elsewhere.work.open(key.code, "a new device").texts == {ESSAY: '"ann wrote this"'}
    assert elsewhere.stale([ann.stamp]) == set()


def test_a_restore_in_mid_lesson_redraws_pages_and_signs_out_only_newcomers(db, key, code):
    data = backups.of_everything(db.database)
    ann = db.sign_ins.with_card(card_of(db, key, 1), "ann today")
    join(db, code, "newcomer")
    stamps = {ann.stamp, db.room(key).stamp, db.work.stamp(key), db.game_stamp(code)}
    restore(db, data)
    assert db.stale(stamps) == stamps
    assert db.sign_ins.member(code, "ann today").revision > ann.revision
    with pytest.raises(PigError, match="off the class list"):
        db.sign_ins.member(code, "newcomer")


def test_undoing_a_restore_signs_a_newcomer_back_in(db, key, code):
    data = backups.of_everything(db.database)
    newcomer = join(db, code, "newcomer")
    restore(db, restore(db, data).read_bytes())
    assert db.sign_ins.member(code, "newcomer").nickname == newcomer.nickname


STEPS = ["add", "remove", "new card", "back up", "restore"]


@pytest.mark.slow
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.booleans(), st.integers(0, 5)), max_size=12))
@example([("new card", True, 0), ("add", False, 0), ("restore", True, 0)])
@example([("new card", True, 0), ("remove", False, 0), ("restore", True, 0)])
def test_a_restore_never_gives_a_child_anothers_card_or_number(tmp_path_factory, steps):
    home, school = (Rooms(tmp_path_factory.mktemp("data") / "rooms.sqlite3") for _ in range(2))
    mine, other = home.create(Rules()), school.create(Rules())
    home.register.add(mine, ["Ann", "Bob", "Cy"])
    school.register.add(other, ["Di", "Ed", "Flo", "Gus"])
    files = [(backups.of_everything(home.database), {"Ann", "Bob", "Cy"})]
    restore(school, files[0][0], mine.secret)
    holders = {}

    def cards(key):
        return {one.name: one for one in school.register.cards(key)}

    for turn, (step, is_mine, pick) in enumerate([*steps, ("restore", True, 0)]):
        key, before = mine if is_mine else other, cards(mine) | cards(other)
        chosen = [one.student for one in cards(key).values()][pick : pick + 1]
        if step == "add":
            school.register.add(key, [f"Child {turn}"])
        elif step == "remove":
            school.register.remove(key, chosen)
        elif step == "new card" and chosen:
            school.register.replace_card(key, *chosen)
        elif step == "back up":
            files.append((backups.of_teacher(school.database, mine.secret), set(cards(mine))))
        elif step == "restore":
            data, children = files[pick % len(files)]
            restore(school, data, mine.secret)
            after = cards(mine) | cards(other)
            assert set(cards(mine)) == children
            assert all(after[name] == before[name] for name in after.keys() & before.keys())
        for one in [*before.values(), *cards(mine).values(), *cards(other).values()]:
            assert {holders.setdefault(mark, one.name) for mark in (one.student, one.code)} == {
                one.name
            }


def test_the_copy_from_before_an_upgrade_keeps_todays_name_and_cards(db, path):
    released(path, "term-4")
    data = path.read_bytes()
    key = by_link(db, TERM["classes"]["first"]["key"])
    db.rename(key, "7A")
    cards = db.register.cards(key)
    restore(db, data)
    assert (db.room(key).name, db.register.cards(key)) == ("7A", cards)


def test_a_released_class_keeps_the_numbers_that_its_browsers_hold(db, path, elsewhere):
    released(path, "term-4")
    restore(elsewhere, path.read_bytes())
    link = TERM["classes"]["game"]["key"]
    assert elsewhere.everyone(by_link(elsewhere, link)) == db.everyone(by_link(db, link))


def test_a_restored_class_does_not_take_the_name_of_another(db, key, elsewhere):
    resident = elsewhere.create(Rules(), key.secret)
    restore(elsewhere, backups.of_everything(db.database), key.secret)
    assert [elsewhere.room(one).name for one in (resident, key)] == ["Class 1", "Class 1 (2)"]


def test_a_restore_revives_no_card_or_cover_that_was_stopped(db, key, path):
    give_cover(db, key, "cover")
    lost, data = card_of(db, key, 1), backups.of_everything(db.database)
    db.register.replace_card(key, 1)
    query(path, "DELETE FROM grants WHERE role = 'cover'")
    new = card_of(db, key, 1)
    restore(db, data)
    assert db.teachers.classes("cover") == []
    assert db.sign_ins.with_card(new, "laptop").number == 1
    with pytest.raises(PigError, match="No card"):
        db.sign_ins.with_card(lost, "finder")
    with pytest.raises(PigError, match="new card"):
        db.sign_ins.member(key.code, "ann")


def test_a_deleted_class_does_not_come_back_to_a_key_that_was_replaced(db, key):
    data = backups.of_everything(db.database)
    db.delete(key)
    db.teachers.replace_key(key.secret, "a new key")
    restore(db, data)
    assert db.teachers.classes(key.secret) == []


def test_a_teachers_backup_has_nothing_of_a_class_that_they_only_cover(db, key):
    other = marked_class(db, tokens=("cyril", "diana"))
    give_cover(db, other, key.secret)
    table = db.tables.open(Rules(), "a friend")
    data = backups.of_teacher(db.database, key.secret)
    traces = ("ann in real", "cyril", other.code, card_of(db, other, 3), table)
    assert [one for one in traces if one.encode() in data] == ["ann in real"]


@pytest.mark.parametrize("who", ["cover", "a stranger", ""])
def test_only_an_owner_backs_up_or_replaces_a_class(db, key, path, who):
    give_cover(db, key, "cover")
    data, before = backups.of_everything(db.database), path.read_bytes()
    with pytest.raises(PigError, match="own teacher"):
        backups.of_teacher(db.database, who)
    with pytest.raises(PigError, match="not yours"):
        restore(db, data, who)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", RELEASED)
def test_a_backup_of_any_release_restores_as_it_would_have_opened(db, path, elsewhere, name):
    released(path, name)
    data = path.read_bytes()
    restore(elsewhere, data)
    link = "fixture key" if name.startswith("rooms") else TERM["classes"]["first"]["key"]
    here, there = by_link(db, link), by_link(elsewhere, link)
    assert everything(elsewhere, there)[:2] == everything(db, here)[:2]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b"Name,Mark\nAnn,1\n", "not a Pig Lab backup"),
        (lambda data: data[:16], "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:8192] + bytes(4096) + data[12288:], "damaged"),
        ("PRAGMA user_version = 0", "not a Pig Lab backup"),
        ("PRAGMA user_version = 2", "damaged"),
        (f"PRAGMA user_version = {schema.VERSION + 1}", "newer"),
        ("DROP TABLE work", "damaged"),
        ("UPDATE rooms SET plan = X'7B'", "damaged"),
        ("UPDATE rooms SET used = 'never'", "damaged"),
        ("UPDATE work SET student = 99 WHERE student = 1", "damaged"),
        ("CREATE TRIGGER odd AFTER DELETE ON tables BEGIN SELECT 1; END", "damaged"),
        ("DELETE FROM rooms", "damaged"),
    ],
)
def test_a_bad_file_gets_a_sentence(key, path, spoil, words):
    if isinstance(spoil, str):
        query(path, spoil)
    with pytest.raises(InputError, match=words):
        backups.read(spoil(path.read_bytes()) if callable(spoil) else path.read_bytes())


def test_nothing_is_replaced_if_its_copy_cannot_be_kept(db, key, path):
    data = backups.of_everything(db.database)
    db.register.remove(key, [1])
    path.with_name("copies").touch()
    with pytest.raises(StorageError):
        restore(db, data)
    assert len(db.everyone(key)) == 1


def test_a_damaged_database_is_not_passed_off_as_a_backup(key, path):
    data = path.read_bytes()
    at = data.index(b"ann wrote") // 4096 * 4096
    path.write_bytes(data[:at] + bytes(4096) + data[at + 4096 :])
    with pytest.raises(StorageError, match="damaged"):
        backups.of_everything(Rooms(path).database)
