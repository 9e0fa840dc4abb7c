"""Games that are handed in: their rubric, their names at the fair, and keeping them."""

from dataclasses import replace

import pytest

from pig_core import Rules
from pig_core.classroom import backups, report, restoring
from pig_core.classroom.hand_in import HandIn, differences
from pig_core.classroom.plan import INVENT
from pig_core.classroom.rubric import RUBRIC, falls_short, suggested
from pig_core.errors import InputError, NotAllowedError, TooLargeError
from pig_core.invention.project import Project, Working
from tests.pig_core.classroom.school import join, marked_class, query

DIE = Rules(goal=30, faces=["out", 2, 3, 4, 5, 6])
FAIR_DIE = replace(DIE, head_start=6)
ANN, BOB = 1, 2


def project(name="Oink", rules=FAIR_DIE, risk=("1/6",), worth=("4", "20/6")):
    return Project(name, rules, Working(DIE, "starter", risk, worth), "A head start evens it.")


def mark(db, key, student, score, part="explanation"):
    version = db.inventions.of_class(key)[student].work.version
    db.inventions.score(key, student, version, part, score)


def scores(db, key, student):
    given = db.marks.feedback(key)[student, INVENT, "explanation"]
    return db.inventions.of_class(key)[student].scores(given.score)


def titles(db, key):
    """What a classmate is sent, which is also what the projector is."""
    seen = db.inventions.fair(key.code, "bob")
    assert [one._replace(is_mine=False) for one in seen] == db.inventions.exhibits(key)
    assert {one.name for one in seen} - {""} == db.inventions.approved_names(key.code, "bob")
    return [one.title for one in seen]


@pytest.fixture
def fair(db, key):
    db.inventions.hand_in(key.code, "ann", project())
    db.lead(key, lambda plan: plan.with_fair(True))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (2, 1, 2)),
        ({"risk": ("1/5", "1/2", "what"), "worth": ()}, (0, 0, 2)),
        ({"rules": replace(DIE, head_start=1)}, (2, 1, 1)),
        ({"rules": DIE}, (2, 1, 0)),
        ({"rules": replace(DIE, head_start=25)}, (2, 1, 0)),
    ],
)
def test_the_checked_parts_of_the_rubric_are_suggested(changes, expected):
    assert tuple(suggested(HandIn.of(project(**changes))).values()) == expected


def test_a_game_that_is_as_near_to_fair_as_it_gets_earns_the_marks_for_fairness():
    unfair = project(rules=DIE)
    nearest = replace(unfair, is_nearest=True)
    assert suggested(HandIn.of(nearest))["fairness"] == 2
    assert HandIn.of(nearest).version != HandIn.of(unfair).version
    assert differences(unfair, nearest) == ["working"]


def test_a_version_falls_short_wherever_it_has_less_to_show():
    whole, bare = HandIn.of(project()), HandIn.of(Project("Oink", DIE, Working(DIE)))
    assert falls_short(bare, whole) == ["Prediction", *(one.title for one in RUBRIC.values())]
    assert falls_short(whole, bare) == falls_short(HandIn.of(project("Snout")), whole) == []


def test_a_game_that_cannot_be_solved_is_still_handed_in(db, key):
    long = replace(DIE, goal=1000)
    db.inventions.hand_in(key.code, "ann", Project("Long", long, Working(long)))
    work = db.inventions.mine(key.code, "ann").work
    assert (work.before, work.after, suggested(work)["fairness"]) == (None, None, 0)


def test_only_the_exact_name_that_was_approved_is_sent(db, key, fair):
    assert titles(db, key) == ["Game 1"]
    db.inventions.approve(key, {ANN: "Oink"})
    assert titles(db, key) == ["Oink"]
    db.inventions.hand_in(key.code, "ann", project(rules=DIE))
    assert titles(db, key) == ["Oink"]
    playing = db.sign_ins.member(key.code, "bob").stamp
    db.inventions.decide(key, ANN, "Oink", "nameless")
    assert (titles(db, key), db.stale([playing])) == (["Game 1"], {playing})
    db.inventions.decide(key, ANN, "Oink", "named")
    db.inventions.hand_in(key.code, "ann", project("Rude"))
    assert titles(db, key) == ["Game 1"]
    db.inventions.approve(key, {ANN: "Oink"})  # from a screen that is out of date
    db.inventions.decide(key, ANN, "Oink", "named")
    assert titles(db, key) == ["Game 1"]


def test_a_refused_name_can_be_replaced_but_a_hidden_game_stays_hidden(db, key, fair):
    db.inventions.hand_in(key.code, "bob", project("Snout"))
    db.inventions.decide(key, ANN, "Oink", "hidden")
    db.inventions.decide(key, BOB, "Snout", "nameless")
    db.inventions.approve(key, {ANN: "Oink", BOB: "Snout"})
    assert titles(db, key) == ["Game 2"]
    for token in ("ann", "bob"):
        db.inventions.hand_in(key.code, token, project("Better"))
    db.inventions.approve(key, {ANN: "Better", BOB: "Better"})
    assert titles(db, key) == ["Better"]


def test_a_closed_fair_and_another_class_get_nothing(db, key, fair):
    other = marked_class(db, tokens=("cy", "di"))
    db.lead(other, lambda plan: plan.with_fair(True))
    assert db.inventions.fair(other.code, "cy") == []
    with pytest.raises(NotAllowedError, match="no longer in this class"):
        db.inventions.decide(other, ANN, "Oink", "named")
    db.end_period(key)
    join(db, key.code, "eve")
    assert db.inventions.fair(key.code, "eve") == []


def test_a_mark_stays_as_it_was_given_until_the_game_is_marked_again(db, key, fair):
    mark(db, key, ANN, 2, "worth")
    mark(db, key, ANN, 1)
    given = {"risk": 2, "worth": 2, "fairness": 2, "explanation": 1}
    seen = db.inventions.of_class(key)[ANN].work.version
    db.inventions.hand_in(key.code, "ann", project(rules=DIE))
    assert db.inventions.of_class(key)[ANN].changes == ["head start"]
    with pytest.raises(NotAllowedError, match="handed in again"):
        db.inventions.score(key, ANN, seen, "explanation", 2)
    assert scores(db, key, ANN) == given
    mark(db, key, ANN, 1)
    assert scores(db, key, ANN) == given | {"fairness": 0}
    assert db.inventions.of_class(key)[ANN].changes == []
    mark(db, key, ANN, None)
    assert scores(db, key, ANN) == {}


def test_a_changed_score_holds_only_for_the_working_that_it_was_given_on(db, key, fair):
    for part in ("risk", "worth", "fairness", "explanation"):
        mark(db, key, ANN, 0, part)
    db.inventions.hand_in(key.code, "ann", project(rules=DIE, worth=("20/6",)))
    game = db.inventions.of_class(key)[ANN]
    assert game.checked_scores(game.work) == {"risk": 0, "worth": 2, "fairness": 0}
    mark(db, key, ANN, 1, "fairness")
    assert sum(scores(db, key, ANN).values()) == 0
    mark(db, key, ANN, 0)
    assert scores(db, key, ANN) == {"risk": 0, "worth": 2, "fairness": 1, "explanation": 0}


@pytest.mark.parametrize("merges", [False, True])
def test_a_game_keeps_its_number_when_an_earlier_student_goes(db, key, fair, wait, merges):
    join(db, key.code, "cy")
    for token in ("bob", "cy"):
        wait(1)
        db.inventions.hand_in(key.code, token, project())
    before = db.inventions.exhibits(key)
    if merges:
        db.register.merge(key, BOB, ANN)
    else:
        db.register.remove(key, [ANN])
    assert titles(db, key) == ["Game 2", "Game 3"]
    assert db.inventions.exhibits(key) == before[1:]


def test_a_game_that_takes_a_free_number_does_not_pass_for_the_one_that_had_it(db, key, fair):
    (gone,) = db.inventions.exhibits(key)
    db.register.remove(key, [ANN])
    db.inventions.hand_in(key.code, "bob", project(rules=DIE))
    assert db.inventions.exhibits(key)[0].version != gone.version


def test_bad_input_is_refused_and_changes_nothing(db, key, fair, path):
    before = db.inventions.of_class(key)
    with pytest.raises(TooLargeError, match="Shorten"):
        db.inventions.hand_in(key.code, "ann", replace(project(), explanation="x" * 30_000))
    for score, part in [(3, "risk"), (None, "risk"), (1, "charm")]:
        with pytest.raises(InputError):
            mark(db, key, ANN, score, part)
    query(path, "UPDATE students SET consent = 'no'")
    with pytest.raises(NotAllowedError, match="not agreed"):
        db.inventions.hand_in(key.code, "bob", project())
    assert db.inventions.of_class(key) == before


@pytest.mark.parametrize(("staying", "going"), [(ANN, BOB), (BOB, ANN)])
def test_merging_keeps_the_later_game_and_the_mark_and_exports_both(db, key, wait, staying, going):
    db.inventions.hand_in(key.code, "ann", project("First"))
    db.inventions.approve(key, {ANN: "First"})
    mark(db, key, ANN, 2)
    first = db.inventions.mine(key.code, "ann")
    wait(60)
    db.inventions.hand_in(key.code, "bob", project("Second", DIE))
    db.register.merge(key, staying, going)
    (game,) = db.inventions.of_class(key).values()
    assert (game.work.project.name, game.display) == ("Second", "new")
    assert (game.first_at, game.changes) == (first.first_at, ["name", "head start"])
    assert sum(scores(db, key, staying).values()) == 7
    assert {"First", "Second"} <= {row[-1] for row in report.rows(db, key)}


def test_removing_a_student_erases_their_game_and_a_backup_brings_it_back(db, key, fair, path):
    db.inventions.approve(key, {ANN: "Oink"})
    mark(db, key, ANN, 2)
    before, backup = db.inventions.of_class(key), backups.of_teacher(db.database, key.secret)
    assert [card.lessons for card in db.register.cards(key)] == [2, 1]  # as the teacher is warned
    db.register.remove(key, [ANN])
    assert titles(db, key) == []
    assert b"Oink" not in path.read_bytes()
    restoring.restore(db.database, backups.read(backup), key.secret)
    ((number, game),) = db.inventions.of_class(key).items()
    assert (game, titles(db, key)) == (before[ANN], ["Oink"])
    assert sum(scores(db, key, number).values()) == 7
    db.delete(key)
    assert query(path, "SELECT * FROM inventions") == []
