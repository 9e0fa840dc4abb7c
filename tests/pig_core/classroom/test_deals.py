"""Dealing a class into tables, and reading back what its people did."""

from dataclasses import replace

import pytest

from pig_core import Game, PigError, Rules
from pig_core.classroom import deals
from pig_core.classroom.store import Rooms
from pig_core.classroom.tables import NoSeatError
from tests.pig_core.classroom.school import card_of, join

pytestmark = pytest.mark.usefixtures("fixed_dice")


class Class:
    def __init__(self, path, students, size=deals.USUAL):
        self.rooms = Rooms(path)
        self.key = self.rooms.create(Rules(goal=30))
        self.code = self.rooms.room(self.key).code
        self.tokens = {}
        for _ in range(students):
            self.join()
        self.rooms.deals.deal(self.key, size)

    def join(self):
        token = f"student {len(self.tokens)}"
        self.tokens[join(self.rooms, self.code, token).nickname] = token
        return token

    def sitting(self, token):
        return self.rooms.tables.view(self.rooms.deals.my_table(self.code, token), token)

    @property
    def dealt(self):
        return self.rooms.deals.tables(self.key)

    def finish(self, token, hold_at):
        while (at := self.sitting(token)).table.playing:
            mover = self.tokens[at.table.people[at.table.awaited].name]
            holds = at.table.match.game.position.turn_total >= hold_at
            self.rooms.tables.move(at.code, mover, holds, at.table.move_id)


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("students", [2, 3, 5, 7, 13])
def test_everyone_is_dealt_once_to_even_tables_of_two_to_four(path, students, size):
    room = Class(path, students, size)
    names = [one.now.match.game.players for one in room.dealt]
    assert sorted(name for table in names for name in table) == sorted(room.tokens)
    sizes = [len(table) for table in names]
    assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, 4)
    for name, token in room.tokens.items():
        assert room.sitting(token).person.name == name


def test_a_class_of_one_plays_a_computer_and_an_empty_one_is_refused(path):
    assert Class(path, 1).dealt[0].now.match.game.players[1] == "Goat"
    with pytest.raises(PigError, match="Nobody has joined"):
        Class(path, 0)


def test_a_double_press_deals_once(path):
    room = Class(path, 4)
    first = room.rooms.deals.in_force(room.key)
    room.rooms.deals.deal(room.key)
    assert {one.deal for one in room.dealt} == {first}
    for _ in range(2):
        room.rooms.deals.deal(room.key, replacing=first)
    assert {one.deal for one in room.dealt} == {first, first + 1}


def test_only_the_key_deals_or_reads_and_no_stranger_joins(path):
    room = Class(path, 2)
    for action in (room.rooms.deals.deal, room.rooms.deals.tables, room.rooms.deals.version):
        with pytest.raises(PigError, match="not one of yours"):
            action(room.key._replace(secret=room.code))
    with pytest.raises(PigError, match="No table"):
        room.rooms.tables.join(room.sitting("student 0").code, "stranger")


def test_the_holds_read_back_are_those_of_people_in_every_game(path):
    room = Class(path, 2)
    version = room.rooms.deals.version(room.key)
    room.finish("student 0", hold_at=7)
    room.rooms.tables.play_again(room.sitting("student 0").code, "student 0", 0)
    gone = room.sitting("student 1").me
    room.rooms.sign_ins.sign_out(room.code, "student 1")
    room.finish("student 0", hold_at=7)
    first, second = room.dealt[0].games
    assert first.peoples_moves == list(first.game.moves)
    assert second.peoples_moves == [move for move in second.game.moves if move.seat != gone]
    assert len(second.peoples_moves) < len(second.game.moves)
    holds = {move.before.turn_total for move in first.peoples_moves if move.held}
    assert holds
    assert holds <= set(range(7, 13))
    assert set(first.game.players) == set(room.tokens)
    assert room.rooms.deals.version(room.key) != version


def test_latecomers_fill_a_table_and_then_begin_another(path):
    room = Class(path, 3)
    fourth, fifth = room.sitting(room.join()), room.sitting(room.join())
    assert (fourth.dealt_number, fourth.table.seat_of(fourth.me)) == (1, None)
    assert (fifth.dealt_number, fifth.table.awaited) == (2, fifth.me)


def test_tables_close_when_the_class_moves_on_and_their_games_are_kept(path):
    room = Class(path, 2)
    room.finish("student 0", hold_at=7)
    table = room.sitting("student 0").code
    room.rooms.lead(room.key, lambda plan: replace(plan, activity="turns", sent=plan.sent + 1))
    assert room.rooms.deals.my_table(room.code, "student 0") is None
    with pytest.raises(NoSeatError, match="moved on"):
        room.rooms.tables.play_again(table, "student 0", 0)
    assert room.dealt[0].games[0].game.winner is not None


def test_a_removed_students_name_is_erased_and_the_game_goes_on(path):
    room = Class(path, 2)
    room.finish("student 0", hold_at=7)
    room.rooms.tables.play_again(room.sitting("student 0").code, "student 0", 0)
    going = room.rooms.sign_ins.member(room.code, "student 1")
    room.rooms.register.remove(room.key, [going.number])
    assert going.nickname.encode() not in path.read_bytes()
    room.finish("student 0", hold_at=7)
    assert room.dealt[0].games[1].game.winner is not None


def test_a_seat_follows_a_student_to_another_device(path):
    room = Class(path, 2)
    before, number = (
        room.sitting("student 0"),
        room.rooms.sign_ins.member(room.code, "student 0").number,
    )
    room.rooms.sign_ins.with_card(card_of(room.rooms, room.key, number), "new device")
    room.rooms.sign_ins.sign_out(room.code, "student 0")
    assert room.sitting("new device").me == before.me
    with pytest.raises(NoSeatError):
        room.rooms.tables.view(before.code, "student 0")


def test_old_deals_are_erased(path):
    room = Class(path, 2)
    for _ in range(deals.KEPT_DEALS):
        room.rooms.deals.deal(room.key, replacing=room.rooms.deals.in_force(room.key))
    assert [one.deal for one in room.dealt] == list(range(2, deals.KEPT_DEALS + 2))


def test_the_holds_are_those_that_people_chose(path):
    room = Class(path, 1)
    room.finish("student 0", hold_at=7)
    (played,) = room.dealt[0].games
    mine = [turn for turn in played.game.turns if turn[0].seat == 0 and turn[-1].held]
    banked = [sum(move.faces[0] for move in turn[:-1]) for turn in mine]
    if played.game.winner == 0:
        banked.pop()
    assert deals.recent_holds(room.dealt, Rules(goal=30)) == banked != []
    assert deals.recent_holds(room.dealt, Rules()) == []


def test_the_hold_that_wins_and_a_stand_ins_holds_are_left_out():
    game = Game(Rules(goal=12)).roll(5).hold().roll(3).hold().roll(4).roll(6).hold()
    assert deals.Played(game, (True,) * 7).chosen_holds == [5, 3]
    assert deals.Played(game, (True,) * 3 + (False,) + (True,) * 3).chosen_holds == [5]


def test_holds_add_up_over_a_lessons_deals_but_not_over_lessons(path):
    room, rules = Class(path, 2), Rules(goal=30)
    room.finish("student 0", hold_at=2)
    first = deals.recent_holds(room.dealt, rules)
    room.rooms.deals.deal(room.key, replacing=room.rooms.deals.in_force(room.key))
    room.finish("student 0", hold_at=7)
    old, new = room.dealt
    second = new.games[0].chosen_holds
    assert max(first) < 7 <= min(second)
    assert deals.recent_holds([old, new], rules) == first + second
    assert deals.recent_holds([old._replace(used=old.used - 24 * 3600), new], rules) == second


def test_fetching_stragglers_sends_them_once_and_keeps_the_games(path):
    room = Class(path, 4)
    room.finish("student 0", hold_at=10)
    before, deal = room.sitting("student 0"), room.rooms.deals.in_force(room.key)
    for _ in range(2):
        room.rooms.deals.fetch_stragglers(room.key, deal)
    assert room.rooms.room(room.key).plan.sent == deal + 1
    assert room.sitting("student 0")[:4] == before[:4]
