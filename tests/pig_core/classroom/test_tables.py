"""Tables of friends. Each person's token is their number at the table, as text."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import pytest

from pig_core import PigError, Rules
from pig_core.classroom import codes, table_rows, tables
from pig_core.classroom.store import Rooms
from pig_core.classroom.tables import NoSeatError
from pig_core.table import shared
from pig_core.table.shared import HOST_PATIENCE, MOVE_PATIENCE, MoveId

pytestmark = pytest.mark.usefixtures("fixed_dice")


class Friends:
    def __init__(self, path, people, rules=None, computers=(), started=True):
        self.rooms = Rooms(path)
        self.tables = self.rooms.tables
        self.code = self.tables.open(rules or Rules(), "0")
        for person in range(1, people):
            self.tables.join(self.code, str(person))
        self.tables.set_computers(self.code, "0", computers)
        if started:
            self.tables.start(self.code, "0")

    def seen_by(self, person):
        return self.tables.view(self.code, str(person))

    @property
    def now(self):
        with self.rooms.database.transaction(writes=False) as db:
            return table_rows.find(db, self.code).table

    def move(self, holds):
        self.tables.move(self.code, str(self.now.awaited), holds, self.now.move_id)

    def finish(self):
        while self.now.playing:
            self.move(holds=self.now.match.game.position.turn_total >= 10)


def test_only_the_player_whose_turn_it_is_can_move(path):
    friends = Friends(path, 3)
    for token, words in [("1", "not your turn"), ("stranger", "closed")]:
        with pytest.raises(PigError, match=words):
            friends.tables.move(friends.code, token, False, MoveId(0, 0))
    assert friends.now.match.throws == ()


def test_a_move_sent_many_times_at_once_counts_once(path):
    friends = Friends(path, 2)

    def roll(_):
        Rooms(path).tables.move(friends.code, "0", False, MoveId(0, 0))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(roll, range(8)))
    assert len(friends.now.match.throws) == 1
    with pytest.raises(PigError, match="moved on"):
        friends.tables.move(friends.code, "0", True, MoveId(0, 0))


def test_nothing_that_a_player_is_given_holds_the_seed(path):
    friends = Friends(path, 2, computers=("fox",))
    friends.finish()
    with friends.rooms.database.transaction() as db:
        seed = table_rows.seed(db, friends.code)
    given = friends.seen_by(0)
    assert given.table.match.seed == shared.NO_SEED
    for form in (pickle.dumps(seed)[-12:-1], f"{seed:x}".encode()):
        assert form not in pickle.dumps(given)
    other = Friends(path.with_name("other"), 2, computers=("fox",))
    other.finish()
    assert other.now.match.throws != friends.now.match.throws


def test_a_move_that_was_answered_survives_a_kill(path):
    friends = Friends(path, 2, Rules(goal=1000))
    player = f"""
from pathlib import Path
from pig_core.classroom.store import Rooms
tables, code = Rooms(Path({str(path)!r})).tables, {friends.code!r}
while True:
    table = tables.view(code, "0").table
    tables.move(code, str(table.awaited), False, table.move_id)
    print(tables.view(code, "0").table.match.throws[-1][0], flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", player], stdout=subprocess.PIPE) as process:
        answered = [process.stdout.readline() for _ in range(30)]
        process.kill()
        answered += process.stdout.read().split()
    assert friends.now.match.throws[: len(answered)] == tuple((int(one),) for one in answered)


def test_a_stamp_goes_stale_with_each_change_and_only_then(path):
    friends = Friends(path, 2)
    stamp = friends.seen_by(1).stamp
    friends.tables.start(friends.code, "0")
    friends.tables.join(friends.code, "1")
    assert friends.rooms.stale([stamp]) == set()
    friends.move(holds=False)
    assert friends.rooms.stale([stamp, friends.seen_by(1).stamp]) == {stamp}
    assert friends.code not in stamp


@pytest.mark.parametrize(
    "action",
    [
        lambda at: at.tables.start(at.code, "1"),
        lambda at: at.tables.set_computers(at.code, "1", ("owl",)),
        lambda at: at.tables.set_goal(at.code, "1", 30),
        lambda at: at.tables.remove(at.code, "1", 0),
    ],
)
def test_only_the_host_sets_the_table(path, action):
    with pytest.raises(PigError, match="Only the host"):
        action(Friends(path, 2, started=False))


def test_computers_give_up_their_seats_until_ten_people_have_come(path):
    friends = Friends(path, 2, computers=("chick",) * 8, started=False)
    with pytest.raises(PigError, match="full"):
        friends.tables.set_computers(friends.code, "0", ("chick",) * 9)
    for person in range(2, 10):
        friends.tables.join(friends.code, str(person))
        assert len(friends.now.computers) == 9 - person
    with pytest.raises(PigError, match="full"):
        friends.tables.join(friends.code, "10")
    assert len({one.name for one in friends.now.people}) == 10


def test_a_latecomer_watches_and_plays_in_the_next_game(path):
    friends = Friends(path, 2, Rules(goal=20))
    friends.tables.join(friends.code, "2")
    assert friends.now.seat_of(2) is None
    with pytest.raises(PigError, match="not over"):
        friends.tables.play_again(friends.code, "2", 0)
    friends.finish()
    for token in "210":
        friends.tables.play_again(friends.code, token, 0)
    assert (friends.now.move_id, friends.now.seat_of(2)) == ((1, 0), 2)
    assert friends.now.match.series == [0, 0, 0]


def test_the_same_players_keep_their_series_and_take_turns_to_start(path):
    friends = Friends(path, 2, Rules(goal=20))
    friends.finish()
    friends.tables.play_again(friends.code, "1", 0)
    assert (sum(friends.now.match.series), friends.now.awaited) == (1, 1)


def test_a_new_goal_is_for_the_next_game(path):
    friends = Friends(path, 2, Rules(goal=20))
    friends.tables.set_goal(friends.code, "0", 30)
    with pytest.raises(PigError, match="goal"):
        friends.tables.set_goal(friends.code, "0", 0)
    friends.finish()
    assert friends.now.match.rules.goal == 20
    friends.tables.play_again(friends.code, "1", 0)
    assert friends.now.match.rules.goal == 30


def test_a_computer_takes_over_from_an_idle_player_who_can_come_back(path, wait):
    friends = Friends(path, 2)
    wait(MOVE_PATIENCE - 1)
    with pytest.raises(PigError, match="still playing"):
        friends.tables.go_on_without(friends.code, "1", 0, MoveId(0, 0))
    wait(1)
    for _ in range(2):
        friends.tables.go_on_without(friends.code, "1", 0, MoveId(0, 0))
    assert friends.now.awaited == 1
    assert set(friends.now.by_people) == {False}
    assert friends.seen_by(0).person.status == "away"
    friends.tables.come_back(friends.code, "0")
    friends.move(holds=True)
    assert friends.now.awaited == 0


def test_a_class_that_was_paused_has_its_full_time_to_move(path, wait):
    rooms = Rooms(path)
    key = rooms.create(Rules())
    code = rooms.sign_ins.walk_in(key.code, "0").room.code
    rooms.deals.deal(key)
    wait(600)
    rooms.lead(key, lambda plan: plan)
    sitting = rooms.tables.view(rooms.deals.my_table(code, "0"), "0")
    assert sitting.patience_left == MOVE_PATIENCE


def test_time_with_the_server_down_costs_nobody_their_seat(path, wait):
    friends = Friends(path, 2)
    wait(600)
    restarted = Rooms(path).tables
    assert restarted.view(friends.code, "1").patience_left == MOVE_PATIENCE
    with pytest.raises(PigError, match="still playing"):
        restarted.go_on_without(friends.code, "1", 0, MoveId(0, 0))
    wait(MOVE_PATIENCE)
    restarted.go_on_without(friends.code, "1", 0, MoveId(0, 0))
    assert friends.now.awaited == 1


def test_a_host_who_never_starts_is_replaced(path, wait):
    friends = Friends(path, 3, started=False)
    wait(HOST_PATIENCE)
    friends.tables.go_on_without(friends.code, "2", 0, friends.now.move_id)
    friends.tables.start(friends.code, "1")
    assert friends.now.seated == (1, 2)


def test_whoever_leaves_can_return_and_the_last_to_leave_erases_the_table(path):
    friends = Friends(path, 2)
    name = friends.seen_by(0).person.name
    friends.tables.leave("0")
    assert friends.seen_by(1).is_host
    assert friends.now.awaited == 1
    friends.tables.join(friends.code, "0")
    assert friends.seen_by(0).person.name == name
    for token in "01":
        friends.tables.leave(token)
    assert name.encode() not in path.read_bytes()


def test_a_browser_is_at_one_table_at_a_time(path):
    friends = Friends(path, 2)
    assert friends.tables.open(Rules(), "1") == friends.code
    friends.tables.join(friends.tables.open(Rules(), "elsewhere"), "1")
    with pytest.raises(NoSeatError, match="left"):
        friends.seen_by(1)


def test_someone_removed_stays_out(path):
    friends = Friends(path, 2, started=False)
    friends.tables.remove(friends.code, "0", 1)
    for action in (friends.tables.join, friends.tables.view, friends.tables.come_back):
        with pytest.raises(PigError, match="taken you off"):
            action(friends.code, "1")


def test_an_idle_table_expires_and_is_erased(path, wait):
    friends = Friends(path, 2)
    wait(tables.KEPT_FOR_HOURS * 3600 - 1)
    friends.move(holds=False)
    wait(tables.KEPT_FOR_HOURS * 3600 - 1)
    name = friends.seen_by(1).person.name
    wait(2)
    with pytest.raises(NoSeatError, match="closed"):
        friends.seen_by(1)
    with pytest.raises(codes.UnknownCodeError):
        friends.tables.join(friends.code, "1")
    assert name.encode() not in path.read_bytes()


def test_a_flood_of_tables_washes_away_only_its_own(path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_TABLES", 5)
    friends = Friends(path, 1, started=False)
    for number in range(20):
        friends.tables.open(Rules(), f"flood {number}", "192.0.2.9")
    assert friends.seen_by(0).is_host
    with friends.rooms.database.transaction() as db:
        assert len(table_rows.where(db)) == 5


def test_a_game_that_never_ends_is_stopped(path, monkeypatch):
    monkeypatch.setattr(shared, "LONGEST_GAME", 4)
    friends = Friends(path, 2)
    for _ in range(4):
        friends.move(holds=True)
    assert not friends.now.playing
    friends.tables.play_again(friends.code, "0", 0)
    assert friends.now.playing


@pytest.mark.parametrize("seed", range(6))
def test_whatever_people_do_no_move_is_lost_and_no_game_waits_on_a_computer(path, wait, seed):
    random, friends = Random(seed), Friends(path, 3, Rules(goal=25), ("lamb",))
    friends.tables.join(friends.code, "keeps the table open")
    at, code = friends.tables, friends.code
    for _ in range(150):
        before, token = friends.now, random.choice("0124")
        action, *details = random.choice(
            [(at.move, random.random() < 0.3, before.move_id)] * 8
            + [(at.join,), (at.come_back,), (at.play_again, before.move_id.game)]
            + [(at.go_on_without, before.awaited or 0, before.move_id)]
            + [(lambda _, token: at.leave(token),)]
        )
        wait(20)
        with suppress(PigError):
            action(code, token, *details)
        after = friends.now
        assert len(after.by_people) == after.move_id.moves
        assert not after.playing or after.awaited in after.here
        if after.move_id.game == before.move_id.game:
            assert after.match.throws[: before.move_id.moves] == before.match.throws


def test_a_pasted_link_gives_its_code():
    assert codes.tidy_code("http://school.test/play?table=bcd-fghj&x=1") == "BCDFGHJ"
