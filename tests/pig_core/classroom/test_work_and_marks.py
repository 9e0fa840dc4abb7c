"""A student's work and marks: two devices, late work, limits, and erasing."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pig_core import PigError, Rules
from pig_core.classroom import work
from pig_core.classroom.marks import Feedback
from tests.pig_core.classroom.school import DAY, ESSAY, GUESS, card_of, join


@pytest.fixture
def home(db, key):
    """Signs Ann in on a second device, which opens her work."""

    def sign_in():
        db.sign_ins.with_card(card_of(db, key, 1), "home")
        return db.work.open(key.code, "home").texts

    return sign_in


def test_a_student_has_only_their_own(db, code):
    db.work.keep(code, "ann", {ESSAY: '"changed"'})
    assert db.work.open(code, "bob").texts == {ESSAY: '"bob wrote this"'}
    assert db.marks.my_feedback(code, "ann") == {
        ("risk", "explanation"): Feedback(comment="ann did well")
    }
    assert db.marks.my_placing(code, "bob").place == 2
    with pytest.raises(PigError):
        db.work.keep(code, "a stranger", {ESSAY: '""'})


def test_a_teacher_reads_lessons_and_strategies_and_not_games(db, key, code):
    db.work.keep(code, "ann", {"strategies": "[]", "match": "{}"})
    assert {one.name for one in db.work.of_class(key)} == {ESSAY, "strategies"}
    assert [len(db.work.of_class(key, lesson)) for lesson in ("risk", "turns")] == [2, 0]


@pytest.mark.parametrize("second", ["2", None])
def test_a_first_guess_is_neither_replaced_nor_deleted(db, code, second):
    assert not db.work.keep(code, "ann", {GUESS: "1"}).overruled
    assert db.work.keep(code, "ann", {GUESS: second, ESSAY: None}).overruled
    assert db.work.open(code, "ann").texts == {GUESS: "1"}


def test_work_that_was_unsent_when_the_period_ended_is_taken_later(wait, db, key, code, home):
    db.end_period(key)
    wait(7 * DAY)
    db.work.keep(code, "ann", {ESSAY: '"typed as the bell went"'})
    assert home() == {ESSAY: '"typed as the bell went"'}


def test_late_work_does_not_replace_what_was_done_since(db, key, code, home):
    db.end_period(key)
    home()
    db.work.keep(code, "home", {ESSAY: '"polished"'})
    for _ in range(2):
        assert db.work.keep(code, "ann", {ESSAY: '"stale"', GUESS: "1"}).overruled
    assert home() == {ESSAY: '"polished"', GUESS: "1"}


def test_a_device_that_is_behind_can_go_on_changing_its_own_work(db, code, home):
    home()
    db.work.keep(code, "home", {"record": "{}"})
    for words in ('"first"', '"first and second"'):
        db.work.keep(code, "ann", {ESSAY: words})
    assert home()[ESSAY] == '"first and second"'


def test_a_device_that_has_caught_up_may_change_anything(db, code, home):
    home()
    db.work.keep(code, "home", {ESSAY: '"at home"'})
    db.work.open(code, "ann")
    assert not db.work.keep(code, "ann", {ESSAY: '"at school"'}).overruled
    assert home() == {ESSAY: '"at school"'}


def test_each_device_learns_which_of_its_presses_have_counted(db, code, home):
    db.work.keep(code, "ann", {"record": "1"}, last_press="press 7")
    db.work.keep(code, "ann", {"record": "2"})
    home()
    assert [db.work.open(code, one).last_press for one in ("ann", "home")] == ["press 7", ""]


@pytest.mark.parametrize(
    "items",
    [{"long": "x" * work.MAX_CHARACTERS}, dict.fromkeys(map(str, range(work.MAX_ITEMS)), "0")],
)
def test_too_much_is_refused_and_what_was_kept_stays(db, code, items):
    with pytest.raises(PigError, match="has room for"):
        db.work.keep(code, "ann", items | {ESSAY: '""'})
    assert db.work.open(code, "ann").texts == {ESSAY: '"ann wrote this"'}


def test_removing_and_deleting_leave_nothing_in_the_data_folder(db, key, code, path):
    def stored():
        return b"".join(one.read_bytes() for one in path.parent.iterdir())

    ann, card = db.sign_ins.member(code, "ann"), card_of(db, key, 1)
    traces = ["ann wrote", "ann in real", "ann did", "rule 1", ann.nickname, card]
    assert all(trace.encode() in stored() for trace in traces)
    db.register.remove(key, [ann.number])
    assert [trace for trace in traces if trace.encode() in stored()] == []
    assert db.marks.my_placing(code, "bob").place == 2
    with pytest.raises(PigError, match="off the class list"):
        db.work.keep(code, "ann", {ESSAY: '"late"'})
    db.delete(key)
    assert b"bob " not in stored()
    with pytest.raises(PigError, match="has ended"):
        db.sign_ins.member(code, "bob")


def test_feedback_is_news_for_one_student_and_a_plan_for_all(db, key, code):
    ann, bob = (db.sign_ins.member(code, token).stamp for token in ("ann", "bob"))
    db.work.keep(code, "bob", {"more": "1"})
    db.marks.give_feedback(key, 1, "risk", score=2)
    assert db.stale([ann, bob]) == {ann}
    assert db.marks.my_feedback(code, "ann")["risk", "explanation"] == Feedback(2, "ann did well")
    db.change(key, lambda plan: replace(plan, paused=True))
    assert db.stale([bob]) == {bob}


def test_a_forgotten_activity_lets_go_even_if_the_teacher_marks_at_night(wait, db, key, code):
    db.sign_ins.set_own_device(code, "ann", True)
    db.lead(key, lambda plan: replace(plan, activity="risk", paused=True))
    assert db.sign_ins.member(code, "ann").room.plan.paused
    wait(DAY / 2)
    db.marks.give_feedback(key, 1, "risk", score=2)
    db.change(key, lambda plan: replace(plan, lessons=("turns",)))
    plan = db.sign_ins.member(code, "ann").room.plan
    assert (plan.activity, plan.paused, plan.lessons) == ("", False, ("turns",))


def test_students_who_ask_at_once_are_each_dealt_one_item_in_turn(db):
    code, tokens = db.create(Rules()).code, [f"student {number}" for number in range(8)]
    for token in tokens:
        join(db, code, token)

    def ask(token):
        return db.work.deal(code, token, "place", lambda others: str(len(others)))

    with ThreadPoolExecutor(8) as pool:
        dealt = list(pool.map(ask, tokens * 2))
    assert (sorted(dealt[:8]), dealt[8:]) == (list("01234567"), dealt[:8])
    with pytest.raises(PigError):
        ask("a stranger")
