import csv
import io
from collections import Counter
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import Game, Rules
from pig_core.table.export import game_csv
from pig_core.table.match import Match
from pig_core.table.seating import Seat, Table
from pig_core.table.track import track_length
from tests.pig_core.table import any_ending
from tests.pig_core.table.any_ending import SPINNER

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


def test_a_spinner_lands_by_the_size_of_its_faces():
    spun = Counter(Match(SPINNER, Table(), seed).roll().throws[0][0] for seed in range(2000))
    expected = enumerate((100 * weight for weight in SPINNER.weights), 1)
    assert sum((spun[face] - n) ** 2 / n for face, n in expected) < 18.5  # chi-squared, 0.1%


def test_an_invented_game_rolls_an_ordinary_die_to_start():
    table = replace(PEOPLE, first="roll")
    assert Match(SPINNER, table, 5).high_rolls == Match(RULES, table, 5).high_rolls


@pytest.mark.parametrize("class_seed", [None, 7])
def test_a_draw_passes_the_start_on_and_brings_new_dice(class_seed):
    rules, table = Rules(sides=20, rounds=1), Table((Seat(), Seat()))
    match, starters, rolls = Match(rules, table, 1, class_seed), [], set()
    for _ in range(6):
        starters.append(match.first)
        rolls.add(match.roll().throws)
        match = match.play(()).play(()).next_game(rules, table, class_seed)
    assert (starters, match.series, match.draws) == ([0, 1] * 3, [0, 0], 6)
    assert len(rolls) > 3
    assert msgspec.json.decode(msgspec.json.encode(match), type=Match) == match


@settings(max_examples=40)
@given(any_ending.rules, some.integers(2, 10), some.integers(0, 999))
def test_computers_finish_any_game_and_it_counts_once(rules, seats, seed):
    table = Table((Seat("mystery"), *[Seat("fox")] * (seats - 1)), "roll")
    *_, match = Match(rules, table, seed).computer_moves()
    game, can_tie = match.game, rules.ending.can_tie
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}
    assert not can_tie or (len(game.turns) % seats == 0 and track_length(game) > max(game.scores))
    assert sum(match.series) + match.draws == 1
    following = match.next_game(rules, table, None)
    assert (following.series, following.draws) == (match.series, match.draws)
    assert following.first == (match.first + 1) % seats
    assert following.game.scores[match.first] == rules.head_start


@pytest.mark.parametrize(
    ("ending", "last_row"),
    [
        (lambda game: game.roll(20).hold(), "4,2,2,Bo,hold,,draw,0,20,1,Ann and Bo"),
        (lambda game: game.roll("out"), "3,2,2,Bo,roll,out,pig out,0,0,1,Ann"),
        (lambda game: game.roll(5).hold(), "4,2,2,Bo,hold,,banked,0,5,1,Ann"),
    ],
)
def test_a_csv_names_invented_faces_and_the_winners(ending, last_row):
    game = ending(Game(replace(SPINNER, rounds=1), ["Ann", "Bo"]).roll(20).hold())
    rows = [",".join(row) for row in csv.reader(io.StringIO(game_csv(game).decode("utf-8-sig")))]
    assert rows[0].endswith("score,round,winners")
    assert (rows[1], rows[-1]) == ("1,1,1,Ann,roll,20,safe,20,0,1,", last_row)
