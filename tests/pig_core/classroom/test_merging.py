"""Merging two rows that are one child."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_core import Rules
from pig_core.classroom import schema
from pig_core.classroom.codes import UnknownCodeError
from pig_core.classroom.marks import ENTRY, Feedback
from pig_core.classroom.store import Rooms
from pig_core.classroom.work import STRATEGIES
from pig_core.classroom.work_key import WorkKey, key_named
from pig_core.errors import InputError, NotAllowedError, TooLargeError
from pig_core.table.stand_up import StandUp
from tests.pig_core.classroom.school import ESSAY, GUESS, card_of, join, marked_class, query


@pytest.fixture
def pair(db, key):
    """The students whose tokens are "ann" and "bob"."""
    return db.everyone(key)


@pytest.fixture
def merge(db, key, pair):
    """Merges Bob's row into Ann's."""
    return lambda: db.register.merge(key, pair[0].number, pair[1].number)


def texts(db, code, token="ann"):
    return db.work.open(code, token).texts


def shelf(*rules):
    return json.dumps([{"name": name, "rule": f"turn_total >= {at}"} for name, at in rules])


def test_merging_knows_every_table_that_is_about_a_student():
    about = {name for name, table in schema.metadata.tables.items() if "student" in table.c}
    merged = {"sign_ins", "work", "shares", "feedback", "conduct", "table_people", "answers"}
    assert about == merged | {"inventions"}


def test_both_devices_carry_on_as_one_child_with_one_card(db, key, code, pair, merge):
    cards = [card_of(db, key, one.number) for one in pair]
    before = [db.sign_ins.member(code, token) for token in ("ann", "bob")]
    merge()
    assert db.everyone(key) == pair[:1]
    assert db.stale([one.stamp for one in before]) == {one.stamp for one in before}
    for token, was in zip(("ann", "bob"), before, strict=True):
        now = db.sign_ins.member(code, token)
        assert (now.nickname, now.card) == (pair[0].nickname, cards[0])
        assert now.revision != was.revision
    with pytest.raises(UnknownCodeError):
        db.sign_ins.with_card(cards[1], "a finder")


def test_a_row_with_no_name_takes_the_others(db, key, pair, merge):
    db.register.rename(key, pair[0].number, "")
    merge()
    assert db.register.names(key) == {pair[0].number: "bob in real life"}


@pytest.mark.parametrize(("first", "second"), [("ann", "bob"), ("bob", "ann")])
def test_the_first_guess_is_marked_and_takes_the_answers_that_it_lacks(
    db, code, merge, wait, first, second
):
    db.work.keep(code, first, {GUESS: "0"})
    wait(60)
    db.work.keep(code, second, {GUESS: "1", WorkKey("risk", "trials", seed=7).name: "30"})
    merge()
    assert texts(db, code) == {
        GUESS: "0",
        ESSAY: f'"{first} wrote this"',
        WorkKey("risk", "guess", earlier=1).name: "1",
        WorkKey("risk", "explanation", earlier=1).name: f'"{second} wrote this"',
        WorkKey("risk", "trials", seed=7).name: "30",
    }


@pytest.mark.parametrize(("first", "second"), [("ann", "bob"), ("bob", "ann")])
def test_joining_again_is_no_way_to_retake_a_quiz(db, code, merge, wait, first, second):
    tree, streak = (WorkKey("quiz-after", "quiz-answer", topic=one).name for one in "ab")
    db.work.record(code, first, tree, '"wrong"')
    wait(60)
    for name in (tree, streak):
        db.work.record(code, second, name, '"right"')
    merge()
    assert texts(db, code).items() >= {(tree, '"wrong"'), (streak, '"right"')}


def test_a_change_on_its_way_does_not_replace_the_marked_attempt(db, code, merge):
    db.work.keep(code, "ann", {GUESS: "0"})
    merge()
    assert db.work.keep(code, "bob", {ESSAY: '"late"'}).overruled
    assert texts(db, code)[ESSAY] == '"ann wrote this"'


KEYS = st.builds(
    WorkKey,
    st.sampled_from(["risk", "turns"]),
    st.sampled_from(["guess", "explanation", "check"]),
    st.sampled_from([Rules(), Rules(goal=50)]),
    earlier=st.integers(0, 2),
)


@given(folders=st.tuples(st.sets(KEYS), st.sets(KEYS)))
def test_no_answer_is_lost_or_moved_to_another_question(tmp_path_factory, folders):
    db = Rooms(tmp_path_factory.mktemp("merging") / "rooms.sqlite3")
    key = db.create(Rules())

    def answers(*folders):
        items = (item for folder in folders for item in folder.items())
        return sorted((replace(key_named(name), earlier=0).name, text) for name, text in items)

    numbers = [join(db, key.code, token).number for token in "ab"]
    before = [
        {one.name: token + one.name for one in keys}
        for token, keys in zip("ab", folders, strict=True)
    ]
    for token, items in zip("ab", before, strict=True):
        db.work.keep(key.code, token, items)
    db.register.merge(key, *numbers)
    assert answers(texts(db, key.code, "b")) == answers(*before)


def test_strategies_pool_and_the_fuller_record_stays(db, code, merge):
    db.work.keep(code, "ann", {STRATEGIES: shelf(("Mine", 20)), "record": "[1]"})
    db.work.keep(code, "bob", {STRATEGIES: shelf(("Mine", 25)), "record": "[1,2]", "fast": "true"})
    merge()
    after = texts(db, code)
    assert json.loads(after[STRATEGIES]) == json.loads(shelf(("Mine", 20), ("Mine 2", 25)))
    assert (after["record"], after["fast"]) == ("[1,2]", "true")


def test_missions_pool(db, code, merge):
    missions = {token: WorkKey("lab", f"mission-{token}").name for token in ("ann", "bob")}
    for token, name in missions.items():
        db.work.keep(code, token, {name: '"rolls > 2"'})
    merge()
    assert texts(db, code).keys() >= set(missions.values())


def test_too_many_strategies_refuse_the_merge_and_change_nothing(db, key, code, pair, merge):
    for token in ("ann", "bob"):
        db.work.keep(code, token, {STRATEGIES: shelf(*((f"{token}{n}", n) for n in range(1, 30)))})
    with pytest.raises(TooLargeError, match="delete some"):
        merge()
    assert db.everyone(key) == pair


def test_a_score_and_both_comments_follow(db, key, code, pair, merge):
    db.marks.give_feedback(key, pair[1].number, "risk", score=2, read="bob wrote this")
    db.marks.give_feedback(key, pair[1].number, "turns", comment="Only here")
    merge()
    assert db.marks.my_feedback(code, "ann") == {
        ("risk", "explanation"): Feedback(2, "ann did well / bob did well", "bob wrote this"),
        ("turns", "explanation"): Feedback(comment="Only here"),
    }


def test_the_first_finish_and_any_peek_follow(db, path, key, pair, merge):
    rows = f"({pair[0].number}, 'risk', 9, ''), ({pair[1].number}, 'risk', 5, 'answer')"
    query(path, f"INSERT INTO conduct (student, lesson, finished_at, peek) VALUES {rows}")
    merge()
    (noted,) = db.conduct.of_class(key).values()
    assert (noted.finished_at, noted.peek) == (5, "answer")


def test_shares_follow_and_a_second_on_one_topic_stays_in_the_export(db, key, code, pair, merge):
    db.marks.open_entries(key)
    for token in ("ann", "bob"):
        db.share(code, token, ENTRY, f'"{token}"')
    db.share(code, "bob", "rolls", "[6]")
    merge()
    assert {(one.nickname, one.value) for one in db.shares(key)} == {
        (pair[0].nickname, value) for value in ('"ann"', '"bob"', "[6]")
    }
    assert [one.value for one in db.shares(key, ENTRY)] == ['"ann"']


def test_a_tournament_place_follows_and_the_podium_stands(db, key, code, pair):
    (listed,) = db.register.add(key, ["Bob Lee"])
    db.register.merge(key, listed, pair[1].number)
    nickname, played = db.sign_ins.member(code, "bob").nickname, db.marks.tournament(key)
    assert db.marks.my_placing(code, "bob").place == 2
    assert played.finalists == (pair[0].nickname, nickname)


def play(db, key, rounds, length):
    """In each round one student sits on 5, and the rest pig out."""
    db.play(key, lambda _: StandUp(Rules(), length))
    for one in rounds:
        db.play(key, lambda game, one=one: game.roll((5,)).sit([one.nickname]).roll((1,)))


def test_a_stand_up_game_goes_on_with_the_rounds_of_both(db, key, code, pair, merge):
    play(db, key, pair, length=5)
    merge()
    game = db.game(code)
    assert (game.names, game.score(pair[0].nickname)) == ((pair[0].nickname,), 10)


def test_a_finished_game_gives_the_better_score_and_keeps_its_winner(db, key, code, pair, merge):
    cy = join(db, code, "cy")
    play(db, key, [pair[0], pair[1], pair[1], cy, cy, cy], length=6)
    merge()
    game = db.game(code)
    assert (game.winners, game.score(pair[0].nickname)) == ([cy.nickname], 10)
    assert pair[1].nickname not in game.names


def test_a_seat_at_a_table_follows(db, key, code, pair):
    db.deals.deal(key)
    table = db.deals.my_table(code, "bob")
    seat = db.tables.view(table, "bob").me
    (listed,) = db.register.add(key, ["Bob Lee"])
    db.register.merge(key, listed, pair[1].number)
    sitting, nickname = db.tables.view(table, "bob"), db.sign_ins.member(code, "bob").nickname
    assert (sitting.me, sitting.person.name) == (seat, nickname)
    assert nickname in sitting.table.match.game.players


@pytest.mark.parametrize("playing", ["ann", "bob"])
def test_of_two_seats_the_child_keeps_the_one_that_they_are_at(db, key, code, merge, playing):
    db.deals.deal(key)
    table = db.deals.my_table(code, playing)
    seat = db.tables.view(table, playing).me
    db.sign_ins.sign_out(code, "bob" if playing == "ann" else "ann")
    merge()
    sitting = db.tables.view(table, playing)
    assert (sitting.me, sitting.table.members) == (seat, [seat])


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("answer", ["no", "unasked"])
def test_a_student_who_has_not_said_yes_still_has_not(db, path, code, pair, merge, who, answer):
    query(path, f"UPDATE students SET consent = '{answer}' WHERE id = {pair[who].number}")
    merge()
    for token in ("ann", "bob"):
        assert db.sign_ins.member(code, token).consent == answer
        assert db.work.keep(code, token, {ESSAY: '"private"'}).withheld == {ESSAY}


def test_only_two_students_of_the_teachers_own_class_can_be_merged(db, key, pair, merge):
    stranger = db.everyone(marked_class(db))[0].number
    with pytest.raises(InputError):
        db.register.merge(key, pair[0].number, pair[0].number)
    for numbers in [(pair[0].number, stranger), (stranger, pair[0].number)]:
        with pytest.raises(NotAllowedError):
            db.register.merge(key, *numbers)
    merge()
    with pytest.raises(NotAllowedError):
        merge()
