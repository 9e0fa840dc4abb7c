"""Replacing a sign-in key, and cover links."""

import time

import pytest

from pig_core import PigError, Rules
from pig_core.classroom import report, teachers
from pig_core.classroom.access import Key
from pig_core.classroom.admin import Admin
from tests.pig_core.classroom.school import DAY, TERM, by_link, released


def opens(db, secret):
    return {one.room.code: one.role for one in db.teachers.classes(secret)}


def cover_link(db, key, days=1):
    return db.cover.invite(key, time.time() + days * DAY)


def test_a_new_key_is_the_only_way_in_to_a_teachers_own_classes(db, key):
    colleagues = db.create(Rules())
    by_link(db, cover_link(db, colleagues), key.secret)
    with db.database.transaction() as connection:
        private = teachers.invite(
            connection, key.code, "owner", time.time() + DAY, False, origin="old link"
        )
    links = {"a child": private, colleagues.secret: cover_link(db, key)}
    for who, link in links.items():
        by_link(db, link, who)

    db.teachers.replace_key(key.secret, "new")
    assert opens(db, "new") == {key.code: "owner", colleagues.code: "cover"}
    assert opens(db, colleagues.secret) == {colleagues.code: "owner"}
    assert opens(db, key.secret) == opens(db, "a child") == {}
    for link in links.values():
        with pytest.raises(PigError, match="does not open"):
            by_link(db, link)
    assert db.sign_ins.member(key.code, "ann")


def test_a_replaced_key_never_works_again(db, key):
    db.teachers.replace_key(key.secret, "new")
    link = cover_link(db, Key("new", key.code))
    for action in (
        lambda: db.create(Rules(), key.secret),
        lambda: by_link(db, link, key.secret),
        lambda: db.teachers.replace_key(key.secret, "a thief's"),
    ):
        with pytest.raises(PigError, match="was replaced"):
            action()
    standings = [db.teachers.key_status(one) for one in (key.secret, "new", "a thief's")]
    assert standings == ["replaced", "known", "unknown"]


def test_cover_cannot_export_make_links_or_shut_the_owner_out(db, key):
    cover = by_link(db, cover_link(db, key))
    for action in (
        lambda: list(report.rows(db, cover)),
        lambda: cover_link(db, cover, days=30),
        lambda: db.cover.withdraw(cover),
    ):
        with pytest.raises(PigError, match="cover link cannot"):
            action()
    db.teachers.replace_key(cover.secret, "new")
    assert opens(db, key.secret) == {key.code: "owner"}


@pytest.mark.parametrize("ending", ["time", "withdrawal", "a new link"])
def test_cover_ends_for_the_link_and_for_whoever_opened_it(wait, db, key, ending):
    other = db.create(Rules(), key.secret)
    cover = by_link(db, link := cover_link(db, key))
    by_link(db, cover_link(db, other, days=5))
    assert db.cover.until(key) == time.time() + DAY
    if ending == "time":
        wait(DAY)
    elif ending == "withdrawal":
        db.cover.withdraw(key)
    else:
        cover_link(db, key)
    assert opens(db, cover.secret) == {other.code: "cover"}
    assert (db.cover.until(key) is None) == (ending != "a new link")
    with pytest.raises(PigError, match="does not open"):
        by_link(db, link)
    assert db.room(key, "owner")


@pytest.mark.parametrize("days", [-1, 40, float("nan")])
def test_a_cover_link_must_end_soon(db, key, days):
    with pytest.raises(PigError, match="within the next 31 days"):
        cover_link(db, key, days)


OLD_CODE, OLD_KEY = (TERM["classes"]["first"][name] for name in ("code", "key"))


@pytest.mark.parametrize("teacher_is_first", [True, False])
def test_an_old_link_cannot_shut_out_the_browser_that_had_its_key(path, teacher_is_first):
    db = released(path, "term-4")
    if teacher_is_first:
        db.teachers.accept("teacher", OLD_KEY, was_stored=True)
    by_link(db, OLD_KEY, "another child")
    db.teachers.stop_old_link(by_link(db, OLD_KEY, "child"))
    db.teachers.replace_key("child", "child's new")
    assert opens(db, "another child") == {}
    with pytest.raises(PigError, match="does not open"):
        by_link(db, OLD_KEY)
    if not teacher_is_first:
        db.teachers.accept("teacher", OLD_KEY, was_stored=True)

    key = Key("teacher", OLD_CODE)
    assert db.teachers.old_link(key) == (True, 1)
    db.teachers.stop_old_link(key)
    assert (db.teachers.old_link(key), opens(db, "child's new")) == ((False, 0), {})
    with pytest.raises(PigError, match="does not open"):
        db.teachers.accept("a shared device", OLD_KEY, was_stored=True)


def test_a_new_key_after_the_terminals_link_to_everything_shuts_out_no_colleague(path):
    db = released(path, "term-4")
    colleagues = [by_link(db, OLD_KEY, "from before"), db.create(Rules())]
    lost = db.create(Rules())
    db.teachers.accept("second", Admin(path).link_to_all())
    db.teachers.replace_key("second", "third")
    assert all(db.room(key, "owner") for key in [*colleagues, Key("third", lost.code)])


def test_colleagues_classes_of_the_same_name_are_told_apart(db, path):
    mine, covered, other = (db.create(Rules(), name="7A") for _ in range(3))
    db.teachers.accept("head", Admin(path).link_to_all())
    by_link(db, cover_link(db, covered), mine.secret)
    found = [(one.room.code, one.room.name) for one in db.teachers.classes(mine.secret)]
    assert found == [(mine.code, "7A"), (covered.code, "7A (cover)")]
    assert [one.room.name for one in db.teachers.classes("head")] == ["7A", "7A (2)", "7A (3)"]
    assert db.room(other).name == "7A"
