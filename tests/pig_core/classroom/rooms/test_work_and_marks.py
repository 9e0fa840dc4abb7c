"""Kept work, marks and return codes: who can reach them, their limits, and erasing them."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pig_core import PigError, Rules
from pig_core.classroom.rooms import work
from pig_core.classroom.rooms.marks import Feedback, Placing, Tournament
from pig_core.classroom.rooms.store import Rooms
from pig_core.simulation import Turn


@pytest.fixture
def db(tmp_path):
    return Rooms(tmp_path / "rooms.sqlite3")


@pytest.fixture
def key(db):
    return db.create(Rules())


@pytest.fixture
def code(db, key):
    """Of a class in which everything that can be kept has been, for "ann" and for "bob"."""
    code = db.room(key).code
    members = [db.join(code, token) for token in ("ann", "bob")]
    for token, member in zip(("ann", "bob"), members, strict=True):
        db.work.keep(code, token, {"essay": f'"{token} wrote this"'})
        db.marks.name(key, member.number, f"{token} in real life")
        db.marks.give_feedback(key, member.number, "risk", comment=f"{token} did well")
    placings = tuple(
        Placing(one.nickname, f"rule {one.number}", one.number, False, 0.5) for one in members
    )
    names = tuple(one.nickname for one in members)
    db.marks.record(key, Tournament(Rules(), placings, names, (Turn(1, 100, 100, False),)))
    return code


TEACHERS_ONLY = [
    lambda db, key: db.work.of_class(key),
    lambda db, key: db.marks.names(key),
    lambda db, key: db.marks.name(key, 2, "Changed"),
    lambda db, key: db.marks.feedback(key),
    lambda db, key: db.marks.give_feedback(key, 2, "risk", ticked=True),
    lambda db, key: db.marks.tournament(key),
    lambda db, key: db.marks.record(key, None),
    lambda db, key: db.return_codes.give(key, 2),
]


@pytest.mark.parametrize("action", TEACHERS_ONLY)
def test_only_the_key_reaches_work_and_marks(db, key, code, action):
    before = db.database.path.read_bytes()
    for wrong in (code, "ann", ""):
        with pytest.raises(PigError, match="does not open"):
            action(db, wrong)
    assert db.database.path.read_bytes() == before
    action(db, key)


def test_a_student_who_starts_a_class_of_their_own_reaches_nobody_in_this_one(db, code):
    theirs = db.create(Rules())
    assert (db.work.of_class(theirs), db.marks.names(theirs), db.marks.feedback(theirs)) == (
        [],
        {},
        {},
    )
    for action in (TEACHERS_ONLY[2], TEACHERS_ONLY[4], TEACHERS_ONLY[7]):
        with pytest.raises(PigError, match="no longer in this class"):
            action(db, theirs)


def test_a_student_has_only_their_own(db, code):
    db.work.keep(code, "ann", {"essay": '"changed"'})
    assert db.work.mine(code, "bob") == {"essay": '"bob wrote this"'}
    assert db.marks.my_feedback(code, "ann") == {"risk": Feedback(comment="ann did well")}
    assert db.marks.my_placing(code, "bob").place == 2
    assert "real life" not in repr(db.member(code, "ann"))
    db.join(code, "someone with the class code")
    assert db.work.mine(code, "someone with the class code") == {}
    with pytest.raises(PigError):
        db.work.keep(code, "a stranger", {"essay": '""'})


def test_a_final_item_is_never_replaced(db, code):
    for guess in "12":
        db.work.keep(code, "ann", {"guess": guess, "trials": guess}, final=["guess"])
    assert db.work.mine(code, "ann").items() >= {("guess", "1"), ("trials", "2")}


@pytest.mark.parametrize(
    "items",
    [{"long": "x" * work.MAX_CHARACTERS}, dict.fromkeys(map(str, range(work.MAX_ITEMS)), "0")],
)
def test_too_much_is_refused_and_what_was_kept_stays(db, code, items):
    with pytest.raises(PigError, match="has room for"):
        db.work.keep(code, "ann", items | {"essay": '""'})
    assert db.work.mine(code, "ann") == {"essay": '"ann wrote this"'}


def test_removing_and_deleting_leave_nothing_in_the_file(db, key, code):
    ann, lost = db.member(code, "ann"), db.return_codes.give(key, 1)
    traces = [b"ann wrote", b"ann in real", b"ann did", b"rule 1", ann.nickname.encode()]
    assert all(trace in db.database.path.read_bytes() for trace in traces)
    db.remove(key, [ann.number])
    assert [trace for trace in traces if trace in db.database.path.read_bytes()] == []
    assert db.marks.my_placing(code, "bob").place == 2
    with pytest.raises(PigError, match="does not work"):
        db.return_codes.use(lost, "new laptop")
    db.delete(key)
    assert b"bob " not in db.database.path.read_bytes()


def test_a_return_code_moves_a_student_once(db, key, code):
    ann, old = db.member(code, "ann"), db.return_codes.give(key, 1)
    given = db.return_codes.give(key, 1)
    assert given.encode() not in db.database.path.read_bytes()
    db.change(key, lambda plan: replace(plan, locked=True))
    for _ in range(2):  # a double click
        assert db.return_codes.use(given, "new laptop").nickname == ann.nickname
    assert db.work.mine(code, "new laptop") == {"essay": '"ann wrote this"'}
    for typed, token, why in [(given, "bob", "has been used"), (old, "bob", "does not work")]:
        with pytest.raises(PigError, match=why):
            db.return_codes.use(typed, token)
    with pytest.raises(PigError, match="moved to another device"):
        db.work.mine(code, "ann")
    assert len(db.everyone(key)) == 2


def test_the_old_device_can_join_only_as_someone_new(db, key, code):
    db.return_codes.use(db.return_codes.give(key, 1), "new laptop")
    assert db.join(code, "ann").number not in (1, 2)
    assert db.work.mine(code, "ann") == {}


def test_a_return_code_takes_the_place_of_a_second_nickname(db, key, code):
    second = db.join(code, "new laptop")
    assert db.return_codes.use(db.return_codes.give(key, 1), "new laptop").number == 1
    assert second.nickname not in db.students(key)


def test_a_return_code_runs_out(db, key, code, monkeypatch):
    given, later = db.return_codes.give(key, 1), time.time() + 7.01 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(PigError, match="does not work"):
        db.return_codes.use(given, "new laptop")


def test_feedback_is_news_for_one_student_and_a_plan_for_all(db, key, code):
    ann, bob = (db.member(code, token).stamp for token in ("ann", "bob"))
    db.work.keep(code, "bob", {"more": "1"})
    db.marks.give_feedback(key, 1, "risk", ticked=True)
    assert db.stale([ann, bob]) == {ann}
    assert db.marks.my_feedback(code, "ann")["risk"] == Feedback(True, "ann did well")
    db.change(key, lambda plan: replace(plan, paused=True))
    assert db.stale([bob]) == {bob}


def test_marking_at_night_keeps_a_class_and_does_not_lead_it(db, key, code, monkeypatch):
    db.change(key, lambda plan: replace(plan, activity="risk", paused=True))
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 100 * 86_400)
    db.marks.give_feedback(key, 1, "risk", ticked=True)
    db.change(key, lambda plan: replace(plan, lessons=("turns",)))
    monkeypatch.setattr(time, "time", lambda: now + 100 * 86_400 + 60)
    plan = db.member(code, "ann").room.plan
    assert (plan.activity, plan.paused, plan.lessons) == ("", False, ("turns",))
    monkeypatch.setattr(time, "time", lambda: now + 200 * 86_400)
    db.create(Rules())
    assert db.room(key).code == code


def test_students_who_ask_at_once_are_each_dealt_one_item_in_turn(db, key):
    code, tokens = db.room(key).code, [f"student {number}" for number in range(8)]
    for token in tokens:
        db.join(code, token)

    def ask(token):
        return db.work.deal(code, token, "place", lambda others: str(len(others)))

    with ThreadPoolExecutor(8) as pool:
        dealt = list(pool.map(ask, tokens * 2))
    assert (sorted(dealt[:8]), dealt[8:]) == (list("01234567"), dealt[:8])
    with pytest.raises(PigError):
        ask("a stranger")
