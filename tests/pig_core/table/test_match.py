import csv
import io
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as some

from pig_core import Game, Rules
from pig_core.table.export import game_csv
from pig_core.table.match import Match
from pig_core.table.seating import Seat, Table

RULES = Rules()
PEOPLE = Table((Seat(), Seat(), Seat()))


def test_the_apps_dice_are_fair_and_have_no_memory():
    pairs = Counter(
        Match(Rules("two-dice"), Table(), seed).roll().throws[0] for seed in range(7200)
    )
    assert len(pairs) == 36
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 66.6  # chi-squared, 0.1%


def test_a_class_seed_gives_each_turn_the_same_dice_whatever_came_before():
    def second_turn(own_seed, deal, first_turn):
        match = Match(RULES, PEOPLE, own_seed, class_seed=7, deal=deal, throws=first_turn)
        return match.roll().throws[-1]

    assert (
        second_turn(1, 0, ((),)) == second_turn(2, 5, ((3,), (4,), (1,))) == (3,)
    )  # links stay good


def test_each_new_game_has_new_dice():
    match, rolls = Match(Rules(sides=20), Table(), 1), set()
    for _ in range(10):
        rolls.add(match.roll().throws)
        match = match.next_game(match.rules, match.table, None)
    assert len(rolls) > 5


@given(some.integers(0, 999), some.integers(2, 10))
def test_the_high_roll_goes_on_until_one_is_highest(seed, seats):
    match = Match(RULES, Table((Seat(),) * seats, "roll"), seed)
    rolling = set(range(seats))
    for faces in match.high_rolls:
        assert set(faces) == rolling
        rolling = {seat for seat, face in faces.items() if face == max(faces.values())}
    assert rolling == {match.first}


def test_lots_can_fall_to_anyone():
    firsts = Counter(Match(RULES, replace(PEOPLE, first="lot"), seed).first for seed in range(900))
    assert all(250 < firsts[seat] < 350 for seat in range(3))


@pytest.mark.parametrize("first", [1, "lot", "roll"])
def test_play_again_passes_the_start_on_and_keeps_the_series(first):
    rules, table = Rules(goal=2), replace(PEOPLE, first=first)
    match, starters = Match(rules, table, 3), []
    for _ in range(4):
        starters.append(match.first)
        match = match.play((6,)).play(()).next_game(rules, table, None)
    assert starters == [(starters[0] + game) % 3 for game in range(4)]
    assert match.series == [starters.count(seat) for seat in range(3)]
    assert match.next_game(rules, Table(), None).series == [0, 0]


def test_undo_goes_back_past_the_computers_turn():
    match = Match(RULES, Table(), 1).play((5,)).play(()).computer_move()
    assert match.undo().throws == ((5,),)
    assert match.undo().undo().undo().throws == ()


def test_names():
    seats = (Seat(name="  Zoë   李 "), Seat(), Seat("fox"), Seat("fox"))
    assert Table(seats).names == ("Zoë 李", "Player 2", "Fox (3)", "Fox (4)")
    assert Table().names == ("You", "Lamb")


def test_a_game_as_csv():
    game = Game(Rules("two-dice", 20), ["=1+1", 'Zoë, "Z"']).roll(3, 4).hold().roll(1, 2).roll(1, 1)
    rows = list(csv.reader(io.StringIO(game_csv(game).decode("utf-8-sig"))))
    assert [",".join(row) for row in rows] == [
        "move,turn,seat,player,action,die_1,die_2,result,turn_total,score",
        "1,1,1,'=1+1,roll,3,4,safe,7,0",
        "2,1,1,'=1+1,hold,,,banked,0,7",
        '3,2,2,Zoë, "Z",roll,1,2,pig out,0,0',
        "4,3,1,'=1+1,roll,1,1,wiped,0,0",
    ]


@given(some.integers(0, 10**6), some.lists(some.booleans(), max_size=40))
def test_carrying_a_game_on_is_the_same_as_replaying_it(seed, holds):
    match = Match(Rules("two-dice", goal=1000), PEOPLE, seed)
    for hold in holds:
        match = match.play(()) if hold else match.roll()
    replayed = replace(match)
    assert (match, match.game) == (replayed, replayed.game)
