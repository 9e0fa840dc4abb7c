"""Which teacher may do what, and the links that add a class to a teacher's."""

import time
from dataclasses import replace
from datetime import UTC, date

import pytest

from pig_core import PigError, Rules
from pig_core.classroom import report, teachers
from pig_core.classroom.own_question import OwnQuestion
from pig_core.classroom.plan import Deadline
from pig_core.table.stand_up import StandUp
from tests.pig_core.classroom.school import DAY, by_link, card_of

DUE = Deadline.at_end_of("risk", date(2999, 1, 1), UTC)
WHY = OwnQuestion("Why?")
ON_A_STUDENT = [
    lambda db, key: db.marks.give_feedback(key, 2, "risk", score=2),
    lambda db, key: db.register.rename(key, 2, "Changed"),
    lambda db, key: db.register.replace_card(key, 2),
    lambda db, key: db.questions.set_hidden(key, 1, 2, True),
]
OWNER_ONLY = [
    *ON_A_STUDENT[1:3],
    lambda db, key: db.questions.ask(key, WHY, save_with="risk"),
    lambda db, key: db.saved_questions.save(key, WHY, "risk"),
    lambda db, key: db.saved_questions.delete(key, WHY, "risk"),
    lambda db, key: db.register.add(key, ["Cy"]),
    lambda db, key: db.work.erase(key, "quiz-after"),
    lambda db, key: db.change(key, lambda plan: plan.with_task("risk", "check", False)),
    lambda db, key: db.register.cards(key),
    lambda db, key: db.register.remove(key, [1]),
    lambda db, key: db.change(key, lambda plan: plan.with_lesson("risk")),
    lambda db, key: db.lead(key, lambda plan: replace(plan, deadlines=(DUE,))),
    lambda db, key: db.delete(key),
]
RUNNING = [
    lambda db, key: db.room(key),
    lambda db, key: db.change(key, lambda plan: plan),
    lambda db, key: db.lead(key, lambda plan: plan),
    lambda db, key: db.end_period(key),
    lambda db, key: db.students(key),
    lambda db, key: db.everyone(key),
    lambda db, key: db.shares(key),
    lambda db, key: db.play(key, lambda _: StandUp(Rules())),
    lambda db, key: db.work.of_class(key),
    lambda db, key: db.marks.feedback(key),
    lambda db, key: db.work.is_begun(key, ["risk"]),
    lambda db, key: db.marks.tournament(key),
    lambda db, key: db.marks.record(key, None),
    lambda db, key: db.questions.ask(key, WHY),
    lambda db, key: db.questions.one(key, 1),
    lambda db, key: db.questions.latest(key),
    lambda db, key: db.questions.of_class(key),
    lambda db, key: db.questions.show_answers(key, 1),
    lambda db, key: db.questions.close(key, 1),
    lambda db, key: db.questions.reopen(key, 1),
    lambda db, key: db.saved_questions.offered(key),
]
OTHERS = [
    ON_A_STUDENT[0],
    ON_A_STUDENT[3],
    lambda db, key: db.register.names(key),
    lambda db, key: list(report.rows(db, key)),
]


def link(db, key, role, single_use=False):
    with db.database.transaction() as connection:
        return teachers.invite(connection, key.code, role, time.time() + DAY, single_use)


@pytest.mark.parametrize("action", [*OWNER_ONLY, *RUNNING, *OTHERS])
def test_only_a_teachers_key_reaches_a_class(db, key, path, action):
    db.questions.ask(key, WHY)
    colleague, before = db.create(Rules()).secret, path.read_bytes()
    for wrong in (key.code, "", "ann", card_of(db, key, 1), key.secret[:-1], colleague, "' OR 1--"):
        with pytest.raises(PigError, match="not one of yours"):
            action(db, key._replace(secret=wrong))
    assert path.read_bytes() == before
    assert key.secret.encode() not in before
    action(db, key)


@pytest.mark.parametrize("action", ON_A_STUDENT)
def test_a_teacher_reaches_no_student_through_a_class_of_their_own(db, key, action):
    theirs = db.create(Rules())
    assert not any([db.work.of_class(theirs), db.register.names(theirs), db.marks.feedback(theirs)])
    with pytest.raises(PigError, match="no longer in this class"):
        action(db, theirs)


def test_cover_runs_a_class_and_no_more_until_it_runs_out(wait, db, key):
    cover = by_link(db, invitation := link(db, key, "cover"))
    for action in RUNNING:
        action(db, cover)
    for action in OWNER_ONLY:
        with pytest.raises(PigError, match="cover link cannot"):
            action(db, cover)
    wait(DAY + 1)
    assert db.teachers.classes(cover.secret) == []
    for action in (lambda: db.room(cover), lambda: by_link(db, invitation)):
        with pytest.raises(PigError):
            action()


def test_an_owner_who_tries_their_cover_link_stays_the_owner(wait, db, key):
    by_link(db, link(db, key, "cover"), key.secret)
    wait(2 * DAY)
    assert [one.role for one in db.teachers.classes(key.secret)] == ["owner"]


def test_a_single_use_link_lets_one_teacher_in_for_good(wait, db, key):
    first = by_link(db, invitation := link(db, key, "owner", single_use=True))
    with pytest.raises(PigError, match="does not open"):
        by_link(db, invitation, "whoever finds it in the history")
    wait(2 * DAY)
    assert db.register.cards(first)


def test_one_key_opens_all_of_a_teachers_classes(db):
    for name, secret in [("8B", "mine"), ("7C", "theirs"), ("7A", "mine")]:
        db.create(Rules(), secret, name)
    assert [one.room.name for one in db.teachers.classes("mine")] == ["7A", "8B"]
