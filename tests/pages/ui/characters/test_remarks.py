import re
from dataclasses import replace
from itertools import pairwise
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pages.ui.characters.remarks import PLAIN, Remark, all_lines, remark
from pig_core import Rules, solve
from pig_core.game import HOLD
from pig_core.rule_words.recipes import NamedRule
from pig_core.strategies import computer_holds
from pig_core.table.match import Match
from pig_core.table.seating import MINE, MYSTERY, PERSON, PLAYERS, Seat, Table
from pig_core.variants import VARIANTS
from pig_core.words import percent
from tests.pig_core import oracle
from tests.pig_core.table import any_ending
from tests.pig_core.table.test_moments import played

COMPUTERS = [player for player in PLAYERS if player != PERSON]
LINES = [
    (occasion, line)
    for script in all_lines().values()
    for occasion, lines in script.items()
    for line in lines
]


def pattern(line):
    parts = Formatter().parse(line)
    return "".join(
        re.escape(text) + (f"(?P<{name}>.+?)" if name else "") for text, name, *_ in parts
    )


PATTERNS = [(occasion, line, re.compile(pattern(line))) for occasion, line in LINES]


def seat(player):
    return Seat(player, chase=3, strategy=NamedRule("Mine", "rolls >= 3"))


def scripted(script, *seats, rules=None):
    game = played(script, rules, len(seats))
    return Match(game.rules, Table(seats), 1, throws=tuple(move.faces for move in game.moves))


def frames(rules, players, seed, most=150):
    match = Match(rules, Table(tuple(map(seat, players))), seed, deal=seed % 7)
    yield match
    while not match.game.is_over and len(match.throws) < most:
        game = match.game
        if game.to_play not in match.table.people:
            match = match.computer_move()
        else:
            match = match.play(HOLD) if game.position.rolls > seed % 6 else match.roll()
        yield match


def read_back(text):
    """The occasion, line and figures that a remark was made from: the line that fits most."""
    text = re.sub(r"^To Player \d+: ", "", text)
    fits = [(o, line, fit.groupdict()) for o, line, p in PATTERNS if (fit := p.fullmatch(text))]
    return min(fits, key=lambda fit: sum(map(len, fit[2].values())))


def assert_true(match, said):
    occasion, _, quoted = read_back(said.text)
    rules, moves, throws = match.rules, match.game.moves, match.rules.outcomes
    truth = {"risk": f"{sum(rules.effect(*one).pigs_out for one in throws)} in {len(throws)}"}
    is_race = not (rules.last_turn or rules.rounds)
    truth |= {"goal": rules.goal} if is_race else {}
    assert said.seat not in match.table.people
    assert len(said.text) <= 75
    assert (occasion == "start") == (not moves)
    if moves:
        move, before = moves[-1], moves[-1].before
        rival = max(score for other, score in enumerate(before.scores) if other != move.seat)
        lead = before.score - rival
        stake = before.turn_total if move.ends_turn else move.after.turn_total
        pigged = move.ends_turn and not move.held
        stake += before.score - move.score if pigged else 0
        game, at = match.game, before.situation(rules)
        subject = game.winner if game.is_over else move.seat
        assert occasion.startswith("your-") == (subject not in (said.seat, None))
        assert (occasion.removeprefix("your-") in ("win", "draw")) == game.is_over
        assert {
            "roll": not move.ends_turn,
            "catching-up": not move.ends_turn and at.is_last_turn and before.score + stake < rival,
            "hold-caught-up": move.held and at.is_last_turn and before.score < rival <= move.score,
            "last-pig-out": pigged and at.is_last_turn,
            "goal": rules.last_turn and rival < rules.goal <= move.score,
            "draw": len(game.winners) > 1,
            "pig-out": pigged and stake > 0 and move.score == before.score,
            "nothing-lost": pigged and stake == 0 and before.rolls == 0,
            "wipe": pigged and move.score == 0 < before.score,
            "comeback": move.held and before.score <= rival < move.score,
            "win": game.winner is not None,
        }.get(occasion.removeprefix("your-"), move.held)
        truth |= {
            "stake": stake,
            "points": "1 point" if stake == 1 else f"{stake} points",
            "score": move.score,
            "to_go": rules.goal - move.score if is_race else None,
            "best": max(game.scores),
            "short": rival - before.score - stake,
            "gap": f"{lead} ahead" if lead > 0 else f"{-lead} behind" if lead else "level",
        }
        if "target" in quoted:  # the least that it would have held on
            strategy, totals = match.strategy(move.seat), range(1, stake + 1)
            truth["target"] = next(
                n for n in totals if computer_holds(strategy, at._replace(turn_total=n))
            )
        if occasion in ("hold-best", "hold-close"):
            assert len(before.scores) == 2
            best, position = solve(rules), (before.score, rival, stake)
            turn = {"round": at.round, "plays_last": at.plays_last}
            truth["hold"] = percent(best.hold_chance(*position, **turn))
            truth["roll"] = percent(best.roll_chance(*position, **turn))
    assert quoted == {name: str(truth[name]) for name in quoted}


def conversation(rules, players, seed):
    heard = [(match, said) for match in frames(rules, players, seed) if (said := remark(match))]
    for match, said in heard:
        assert_true(match, said)
    lines = [read_back(said.text)[1] for _, said in heard]
    assert all(one != following for one, following in pairwise(lines))
    return lines


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("player", COMPUTERS)
def test_a_character_says_many_things_of_its_own_and_all_are_true(player, variant):
    rules = Rules(variant, goal=60)
    heard = {line for seed in range(6) for line in conversation(rules, [PERSON, player], seed)}
    assert len(heard) >= 20
    assert heard <= {line for lines in all_lines()[player].values() for line in lines}


@settings(max_examples=60)
@given(
    rules=oracle.rules(max_goal=40, max_sides=20) | any_ending.rules,
    players=some.lists(some.sampled_from([PERSON, PERSON, *PLAYERS]), min_size=2, max_size=10),
    seed=some.integers(0, 999),
)
def test_it_is_true_under_house_rules_at_any_table(rules, players, seed):
    assert bool(conversation(rules, players, seed)) == (set(players) != {PERSON})


def test_owl_admits_to_copying_fox_when_the_goal_is_too_high_to_solve():
    heard = conversation(Rules(goal=300), [PERSON, "owl"], 2)
    assert set(heard) & set(all_lines()["owl"]["hold-aimed"])
    assert not any("perfect" in line for line in heard)


@pytest.mark.parametrize("player", [MYSTERY, "fox", MINE])
def test_the_seed_changes_nothing_so_mystery_keeps_its_secret(player):
    for match in frames(Rules(), [PERSON, player], 3):
        assert {remark(replace(match, seed=seed)) for seed in range(5)} == {remark(match)}


def test_every_line_fits_a_bubble_and_quotes_only_what_its_occasion_knows():
    longest = {"goal": "1,000", "risk": "39 in 400"}
    moved = {"stake": "999", "points": "999 points", "score": "999", "to_go": "999"}
    moved |= {"best": "999", "short": "999"}
    reasons = {
        "hold-at": {"target": "1000"},
        "hold-aimed": {"target": "999", "gap": "999 behind"},
        "hold-best": {"hold": ">99.9%", "roll": "99.9%"},
        "hold-close": {"hold": ">99.9%"},
    }
    for occasion, line in LINES:
        facts = longest | ({} if occasion == "start" else moved) | reasons.get(occasion, {})
        assert len(line.format_map(facts)) <= 75, line
        assert not re.search(r"\b(due|hot|streak|safe)\b", line, re.IGNORECASE), line


def test_every_occasion_has_a_choice_of_lines_that_nobody_else_says():
    assert len({line for _, line in LINES}) == len(LINES)
    for script in all_lines().values():
        assert set(script) <= set(all_lines()[PLAIN])
        for lines in script.values():
            assert sum("{goal}" not in line and "{to_go}" not in line for line in lines) >= 2


def test_each_game_opens_with_a_new_line():
    match = scripted("", Seat(), Seat("lamb"))
    assert len({remark(replace(match, deal=deal)) for deal in range(4)}) == 4


def test_among_several_people_it_says_whom_it_means():
    match = scripted("1 5 1", Seat(name="Ann"), Seat(name="Bo"), Seat("lamb"))
    assert remark(match) == Remark(2, "To Bo: Oh, bad luck. Have some of my wool.")
    on_bos_device = replace(match, table=match.table.with_seat(1, Seat(name="You")))
    assert remark(on_bos_device).text == "Oh, bad luck. Have some of my wool."


def test_a_computer_that_takes_a_seat_claims_no_reason_for_a_hold_that_it_would_not_make():
    assert remark(scripted("5 h", Seat("goat"), Seat())) == Remark(0, "5 points in the bank.")


def test_a_computer_says_why_it_rolls_on_and_wins_without_moving():
    seats, rules = (Seat(), Seat("chick")), Rules(rounds=1)
    assert "18 behind. I have to roll" in remark(scripted("6 6 6 6 h  6", *seats, rules=rules)).text
    said = remark(scripted("6 h  1", *reversed(seats), rules=rules))
    assert said == Remark(0, all_lines()["chick"]["win"][0])
