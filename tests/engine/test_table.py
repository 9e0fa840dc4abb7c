import csv
import io
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as some

from pig_core import Game, Rules, words
from pig_core.strategies import Situation
from pig_core.table import examples
from pig_core.table.export import game_csv
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER, tuned
from pig_core.table.seating import Seat, Table
from tests.engine import oracle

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


@given(oracle.rules(max_goal=40, max_sides=20), some.sampled_from([*LADDER, "custom", "mystery"]))
def test_every_computer_plays_every_game_and_explains_its_holds(rules, player):
    match = Match(rules, Table((Seat(player, chase=4),) * 3), 1)
    while match.game.winner is None and len(match.throws) < 50:
        match = match.computer_move()
        move = match.game.moves[-1]
        if move.held:
            assert move.before.turn_total > 0
            assert match.computer(move.seat).why_it_held(move.before.situation(rules)).endswith(".")


def test_reasons():
    behind = Situation(RULES, 10, 40, 31, 8)
    assert tuned(15, 5).why_it_held(behind) == "I was 30 behind, so I aimed for 30. I had 31."
    assert tuned(15, 5).strategy.target(behind._replace(score=70)) == 15
    owl = LADDER["owl"].computer(RULES)
    assert "holding wins 60.2%" in owl.why_it_held(Situation(RULES, 41, 49, 22, 5))
    assert "wins the game" in owl.why_it_held(Situation(RULES, 92, 0, 8, 2))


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


@given(oracle.rules(max_goal=100, max_sides=20))
def test_the_examples_fit_any_rules(rules):
    kinds = examples.kinds_of_throw(rules)
    assert sum(kind.ways for kind in kinds) == rules.sides**rules.dice
    assert sum(kind.ways for kind in kinds if kind.effect.pigs_out) == rules.odds.risk * len(
        rules.throws
    )
    assert [turn[-1].held for turn in examples.two_turns(rules).turns] == [False, True]
    assert len(examples.worked_turn(rules).turns) == 1


def test_only_a_sure_thing_reads_as_all_or_nothing():
    chances = [0, 1e-9, 0.511724, 1 - 1e-9, 1, Fraction(1, 6)]
    assert list(map(words.percent, chances)) == [
        "0.0%",
        "<0.1%",
        "51.2%",
        ">99.9%",
        "100.0%",
        "16.7%",
    ]


@pytest.mark.parametrize(
    ("rules", "throw", "chance"),
    [
        (RULES, "a 1", "1 in 6"),
        (Rules(sides=8, bust_face=8), "an 8", "1 in 8"),
        (Rules("two-dice"), "at least one 1", "11 in 36"),
        (Rules("big-pig", bust_face=6), "exactly one 6", "10 in 36"),
    ],
)
def test_the_risk_in_words(rules, throw, chance):
    assert (words.pig_out_throw(rules), words.in_throws(rules, rules.odds.risk)) == (throw, chance)
