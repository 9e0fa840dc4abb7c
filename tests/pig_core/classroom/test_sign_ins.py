"""Students' sign-ins and cards: who becomes a new student, and when a device is signed out."""

from dataclasses import replace

import pytest

from pig_core import PigError, Rules
from pig_core.classroom import codes, register
from pig_core.classroom.access import NotFoundError, SignedOutError
from pig_core.classroom.sign_ins import CardNeededError
from tests.pig_core.classroom.school import DAY, ESSAY, card_of, join


def test_a_first_lesson_needs_only_the_class_code(db):
    key = db.create(Rules())
    members = [db.sign_ins.walk_in(key.code, token) for token in ("ann", "bob", "ann")]
    assert [one.number for one in members] == [1, 2, 1]
    assert [one.card for one in members[:2]] == [one.code for one in db.register.cards(key)]


@pytest.mark.parametrize(
    "someone_is_away",
    [
        lambda db, key, wait: db.register.add(key, ["Cy"]),
        lambda db, key, wait: db.sign_ins.sign_out(key.code, "ann"),
        lambda db, key, wait: db.sign_ins.set_own_device(key.code, "ann", True),
        lambda db, key, wait: db.end_period(key),
        lambda db, key, wait: wait(DAY),
    ],
)
def test_the_class_code_makes_no_second_row_for_a_child(wait, db, key, someone_is_away):
    someone_is_away(db, key, wait)
    before = db.everyone(key)
    with pytest.raises(CardNeededError):
        db.sign_ins.walk_in(key.code, "another device")
    assert db.everyone(key) == before
    assert join(db, key.code, "another device").number == len(before) + 1
    assert db.work.open(key.code, "another device").texts == {}


def test_a_device_that_was_signed_out_is_not_its_last_student(db, code):
    db.sign_ins.sign_out(code, "ann")
    with pytest.raises(CardNeededError):
        db.sign_ins.walk_in(code, "ann")
    with pytest.raises(SignedOutError):
        db.work.open(code, "ann")


def test_a_card_works_all_year_on_two_devices_even_in_a_locked_class(wait, db, key, code):
    db.change(key, lambda plan: replace(plan, locked=True))
    wait(300 * DAY)
    for device in ("school", "home"):
        ann = db.sign_ins.with_card(card_of(db, key, 1), device)
        assert (ann.number, ann.card) == (1, "")
        assert "real life" not in repr(ann)
    db.work.keep(code, "home", {"more": "1"})
    assert db.work.open(code, "school").texts == {ESSAY: '"ann wrote this"', "more": "1"}
    with pytest.raises(PigError, match="locked"):
        join(db, code, "a newcomer")


def test_switching_student_signs_out_one_device_and_erases_nothing(db, key, code):
    db.sign_ins.with_card(card_of(db, key, 1), "home")
    db.sign_ins.sign_out(code, "ann")
    assert [one.status for one in db.everyone(key)] == ["here", "here"]
    db.sign_ins.sign_out(code, "home")
    assert [one.status for one in db.everyone(key)] == ["away", "here"]
    assert len(db.work.of_class(key)) == 2


def test_a_replaced_card_stops_with_every_device_that_used_it(db, key, code):
    db.sign_ins.with_card(lost := card_of(db, key, 1), "finder")
    db.register.replace_card(key, 1)
    with pytest.raises(codes.UnknownCodeError):
        db.sign_ins.with_card(lost, "finder")
    with pytest.raises(SignedOutError, match="new card"):
        db.work.keep(code, "finder", {ESSAY: '"rude"'})
    db.sign_ins.with_card(card_of(db, key, 1), "ann again")
    assert db.work.open(code, "ann again").texts == {ESSAY: '"ann wrote this"'}


@pytest.mark.parametrize("by_teacher", [True, False])
def test_a_sign_in_ends_with_the_period_unless_the_device_is_their_own(wait, db, key, by_teacher):
    db.sign_ins.set_own_device(key.code, "bob", True)
    stamp = db.sign_ins.member(key.code, "ann").stamp
    db.end_period(key) if by_teacher else wait(46 * 60)
    assert db.stale([stamp]) == {stamp}
    assert db.students(key) == []
    with pytest.raises(SignedOutError, match="period is over"):
        db.sign_ins.member(key.code, "ann")
    assert [db.sign_ins.member(key.code, "bob").nickname] == db.students(key)


def test_a_student_at_work_stays_signed_in(wait, db, code):
    for _ in range(4):
        wait(39 * 60)
        assert db.sign_ins.member(code, "ann").number == 1


def test_a_stranger_cannot_tell_whether_a_class_exists(db, code):
    for asked in (code, "BBBBBB"):
        with pytest.raises(NotFoundError, match="cannot be found"):
            db.sign_ins.member(asked, "a guess")


def test_a_full_class(db, key, code):
    with pytest.raises(PigError, match="holds 250"):
        db.register.add(key, ["Someone"] * 249)
    db.register.add(key, ["Someone"] * (register.MAX_STUDENTS - 2))
    cards = db.register.cards(key)
    assert len({one.code for one in cards}) == len({one.nickname for one in cards}) == 250
    with pytest.raises(PigError, match="full"):
        join(db, code, "one more")
