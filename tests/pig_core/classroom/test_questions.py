"""A teacher's own questions: typing one, answering it, saving it, and keeping it with its class."""

import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_core import PigError, Rules
from pig_core.classroom import backups, questions, report, restoring, saved_questions, teachers
from pig_core.classroom.own_question import OwnQuestion
from pig_core.classroom.saved_questions import Saved
from pig_core.classroom.store import Rooms
from pig_core.errors import InputError, NotAllowedError, TooLargeError
from tests.pig_core.classroom.school import DAY, join, marked_class, query

WHY = OwnQuestion("Why?")
ROLLS = OwnQuestion("How many rolls?", "number")
FAIR = OwnQuestion("Is it fair?", "choice", ("Yes", "No", "1"))


def said(db, key, number=1):
    return [one.text for one in db.questions.one(key, number).answers.values()]


def let_in(db, key, secret, role, origin="direct"):
    with db.database.transaction() as connection:
        teachers.grant(connection, secret, key.code, role, time.time() + DAY, origin)
    return key._replace(secret=secret)


def test_a_typed_question_is_tidied():
    assert OwnQuestion.typed(" Is  it\nfair? ", "choice", "Yes \r\n\n No\n1\n") == FAIR
    assert OwnQuestion.typed("Why?", "words", "left over from\nanother kind") == WHY


@pytest.mark.parametrize(
    ("text", "choices", "reason"),
    [
        (" \u200b", "a\nb", "Type the question"),
        ("x" * 301, "a\nb", "300 characters"),
        ("Which?", "a, b", "at least two"),
        ("Which?", "a\n a", "the same"),
        ("Which?", "\n".join("abcdefghi"), "8 choices"),
        ("Which?", "a\n" + "b" * 101, "100 characters"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused_with_the_reason(text, choices, reason):
    with pytest.raises(PigError, match=reason):
        OwnQuestion.typed(text, "choice", choices)


@pytest.mark.parametrize(
    ("typed", "text", "number"),
    [
        ("0,5", "0.5", 0.5),
        ("1/6", "1/6", 1 / 6),
        ("1 in 6", "1/6", 1 / 6),
        ("50 %", "50%", 0.5),
        ("1 000", "1000", 1000),
        ("1,000", "1000", 1000),
        ("3.142", "3.142", 3.142),
        ("\u22122.5", "-2.5", -2.5),
        ("0", "0", 0),
        ("about 20 Rolls", "20", 20),
        ("something rude = 7", "7", 7),
    ],
)
def test_a_number_is_read_however_it_is_typed_and_keeps_no_words(typed, text, number):
    assert ROLLS.read(typed) == (text, number)


@pytest.mark.parametrize(
    ("question", "typed", "reason"),
    [
        (ROLLS, "lots", "Use digits.*such as 12"),
        (ROLLS, "nan", "Use digits"),
        (ROLLS, "1/0", "0 on the bottom"),
        (ROLLS, "3:5", "ratio"),
        (ROLLS, "9" * 400, "too long"),
        (WHY, " \n", "Type your answer"),
        (WHY, "x" * 501, "500 characters"),
        (FAIR, "Maybe", "not one of the choices"),
    ],
)
def test_an_answer_that_does_not_suit_is_refused_with_the_reason(question, typed, reason):
    with pytest.raises(PigError, match=reason):
        question.read(typed)


@given(st.text("0123456789 ,./%-", max_size=12))
def test_a_number_as_it_is_kept_reads_as_the_same_number(typed):
    try:
        kept = ROLLS.read(typed)
    except InputError:
        return
    assert ROLLS.read(kept.text) == kept


def test_asking_wakes_every_screen_and_moves_nobody(db, key, code):
    db.lead(key, lambda plan: replace(plan, activity="risk", step="explain", paused=True))
    before = db.sign_ins.member(code, "ann")
    db.questions.ask(key, WHY)
    db.questions.ask(key, WHY)  # a second press
    assert db.stale([before.stamp])
    assert db.room(key).plan == replace(before.room.plan, asking=1, paused=False)
    db.questions.close(key, 1)
    assert db.room(key).plan == replace(before.room.plan, paused=False)


def test_an_answer_can_change_until_the_question_closes(db, key, code):
    db.questions.ask(key, WHY)
    for answer in ("first", "second"):
        db.questions.answer(code, "ann", 1, answer)
    db.questions.ask(key, ROLLS)
    db.questions.close(key, 1)  # from a tab that is behind
    db.questions.answer(code, "ann", 1, "second")  # a second press, which had counted
    with pytest.raises(NotAllowedError, match="too late"):
        db.questions.answer(code, "ann", 1, "7")
    assert (said(db, key), said(db, key, 2), db.room(key).plan.asking) == (["second"], [], 2)
    db.questions.reopen(key, 1)
    db.questions.answer(code, "ann", 1, "third")
    assert db.questions.mine(code, "ann", 1) == (WHY, "third")
    assert db.questions.mine(code, "bob", 1) == (WHY, "")
    assert [one.number for one in db.questions.of_class(key)] == [1]  # nobody answered the other


def test_dealing_ending_the_period_and_leaving_it_all_close_the_question(wait, db, key):
    for move_on in (db.deals.deal, db.end_period, lambda _: wait(DAY)):
        db.questions.ask(key, WHY)
        assert db.room(key).plan.asking
        move_on(key)
        assert not db.room(key).plan.asking


def test_equal_numbers_are_one_answer(db, key, code):
    db.questions.ask(key, ROLLS)
    for token, typed in {"ann": "50%", "bob": "1/2", "cy": "2/4", "di": "-3"}.items():
        join(db, code, token)
        db.questions.answer(code, token, 1, typed)
    assert list(db.questions.one(key, 1).grouped().items()) == [("-3", [4]), ("1/2", [1, 2, 3])]


def test_writing_reaches_the_projector_only_by_the_teachers_press(db, key, code):
    def displays():
        return [one.display for one in db.questions.one(key, 1).answers.values()]

    other = marked_class(db, tokens=("cy", "di"))
    for its in (key, other):
        db.questions.ask(its, WHY)
    db.questions.answer(other.code, "cy", 1, "in another class")
    for token in ("ann", "bob"):
        db.questions.answer(code, token, 1, "polite")
    db.questions.set_hidden(key, 1, 2, True)
    db.questions.show_answers(key, 1)
    assert displays() == ["shown", "hidden"]
    assert db.questions.one(other, 1).answers[3].display == "new"
    for token in ("ann", "bob"):
        db.questions.answer(code, token, 1, "rude")
    assert displays() == ["new", "hidden"]


@pytest.mark.parametrize("consent", ["no", "unasked"])
def test_without_consent_the_class_keeps_a_number_or_a_choice_but_no_writing(
    db, key, code, path, consent
):
    query(path, f"UPDATE students SET consent = '{consent}'")
    for number, question in enumerate((ROLLS, FAIR), 1):
        db.questions.ask(key, question)
        db.questions.answer(code, "ann", number, "1")
        assert said(db, key, number) == ["1"]
    db.questions.ask(key, WHY)
    with pytest.raises(NotAllowedError, match="stays with you"):
        db.questions.answer(code, "ann", 3, "my secret")
    assert b"my secret" not in path.read_bytes()


def test_merged_students_keep_the_later_answer_and_a_removed_one_leaves_none(
    wait, db, key, code, path
):
    db.questions.ask(key, WHY)
    for token in ("ann", "bob"):
        db.questions.answer(code, token, 1, f"{token} answered")
        wait(1)
    db.questions.ask(key, ROLLS)
    db.questions.answer(code, "bob", 2, "4")
    db.register.merge(key, 1, 2)
    assert (said(db, key), said(db, key, 2)) == (["bob answered"], ["4"])
    db.register.remove(key, [1])
    assert b"answered" not in path.read_bytes()


def test_questions_are_exported_backed_up_and_deleted_with_their_class(
    db, key, code, path, tmp_path
):
    db.questions.ask(key, WHY, save_with="risk")
    db.questions.answer(code, "bob", 1, "because")
    bob = db.everyone(key)[1].nickname
    assert (bob, "question 1", "", "Why?", "because") in report.rows(db, key)
    elsewhere = Rooms(tmp_path / "another computer" / "rooms.sqlite3")
    marked_class(elsewhere, tokens=("cy", "di"))  # who have the same numbers
    backup = backups.read(backups.of_teacher(db.database, key.secret))
    restoring.restore(elsewhere.database, backup, key.secret)
    assert list(report.rows(elsewhere, key)) == list(report.rows(db, key))
    assert elsewhere.saved_questions.offered(key) == [Saved("risk", WHY)]
    db.delete(key)
    assert b"Why?" not in path.read_bytes()
    assert b"because" not in path.read_bytes()


def test_a_saved_question_is_offered_in_all_of_a_teachers_classes_and_no_others(db, key):
    second, colleagues = db.create(Rules(), key.secret), db.create(Rules())
    db.saved_questions.save(colleagues, ROLLS, "")
    for its in (key, key, second):
        db.saved_questions.save(its, WHY, "risk")
    third = db.create(Rules(), key.secret)
    for its in (third, colleagues):
        let_in(db, its, "the IT manager", "owner", "terminal")
    cover = let_in(db, third, colleagues.secret, "cover")
    for its in (key, third, cover):
        assert db.saved_questions.offered(its) == [Saved("risk", WHY)]
    db.saved_questions.delete(colleagues, WHY, "risk")
    assert db.saved_questions.offered(colleagues) == [Saved("", ROLLS)]
    assert db.saved_questions.offered(key)
    db.saved_questions.delete(third, WHY, "risk")
    assert db.saved_questions.offered(key) == []


def test_saved_questions_outlast_the_class_in_which_they_were_saved(db, key):
    this_years = db.create(Rules(), key.secret)
    for its, question in ((key, WHY), (key, FAIR), (this_years, WHY)):
        db.saved_questions.save(its, question, "risk")
    db.delete(key)
    assert {one.question for one in db.saved_questions.offered(this_years)} == {WHY, FAIR}


def test_a_limit_refuses_the_whole_press(db, key, monkeypatch):
    monkeypatch.setattr(questions, "MAX_ASKED", 2)
    monkeypatch.setattr(saved_questions, "MAX_SAVED", 1)
    db.questions.ask(key, WHY, save_with="")
    with pytest.raises(TooLargeError, match="save 1 questions at most"):
        db.questions.ask(key, FAIR, save_with="")
    db.questions.ask(key, FAIR)
    with pytest.raises(TooLargeError, match="asked 2 questions at most"):
        db.questions.ask(key, ROLLS)
    assert db.questions.latest(key).question == FAIR
