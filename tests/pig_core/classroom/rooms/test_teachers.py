"""Replacing a sign-in key, and cover links."""

import time

import pytest

from pig_core import PigError, Rules
from pig_core.classroom.rooms import report, teachers
from pig_core.classroom.rooms.access import Key
from tests.pig_core.classroom.rooms.school import DAY, by_link


def opens(db, secret):
    return {one.room.code: one.role for one in db.teachers.classes(secret)}


def cover_link(db, key, days=1):
    return db.cover.invite(key, time.time() + days * DAY)


def test_a_new_key_is_the_only_way_in_to_a_teachers_own_classes(db, key):
    colleagues = db.create(Rules())
    by_link(db, cover_link(db, colleagues), key.secret)
    with db.database.transaction() as connection:
        private = teachers.invite(connection, key.code, "owner", time.time() + DAY, False)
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
    standings = [db.teachers.standing(one) for one in (key.secret, "new", "a thief's")]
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
