"""The exact answers about an invented game, and its simulated games."""

from dataclasses import replace

import pytest

from pig_core import Rules
from pig_core.invention import games
from pig_core.invention.answers import Answers
from pig_core.invention.fairness import Fairness, fairest
from tests.sweeps import sweep

PIG = Rules(faces=["out", 2, 3, 4, 5, 6])
DIE = Rules(faces=["out", 2, 3, 4, 5, "out"])
SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
COIN = Rules(faces=["out", 100], goal=2)  # the first safe flip wins

STARTERS = [
    (replace(DIE, goal=50), 0.526516078, "starter"),
    (replace(PIG, rounds=1), 0.319891774, "second"),
    (replace(PIG, goal=50, last_turn=True), 0.441157455, "second"),
    (replace(PIG, head_start=3), 0.508899921, "nobody"),
    (replace(PIG, head_start=5), 0.494232800, "nobody"),
    (replace(PIG, last_turn=True), 0.456420430, "second"),
    (replace(PIG, rounds=5), 0.408459527, "second"),
    (SPINNER, 0.507607883, "nobody"),
]


@pytest.mark.parametrize("case", sweep(STARTERS, sample=STARTERS[:3]))
def test_the_starters_chance_is_the_reference_value(case):
    rules, chance, favours = case
    found = Answers(rules).fairness
    assert (found.starter, found.favours) == (pytest.approx(chance, abs=1e-9), favours)


@pytest.mark.parametrize(
    ("chance", "favours"),
    [(0.5104, "nobody"), (0.5106, "starter"), (0.4896, "nobody"), (0.4894, "second")],
)
def test_the_verdict_agrees_with_the_figure_that_is_shown(chance, favours):
    assert Fairness(chance).favours == favours


def test_the_best_threshold_is_the_reference_value():
    assert Answers(DIE).threshold == (7, (7, 8), pytest.approx(3.205246914))
    assert Answers(SPINNER).threshold == (14, (14,), pytest.approx(6.2326608))


def test_a_threshold_that_is_too_high_to_try_is_still_given():
    safe = Rules(faces=["out", 100], weights=[1, 100])
    assert Answers(safe).threshold == (10_000, (10_000,), None)


def test_a_game_of_pure_luck_has_the_answers_of_a_geometric_series():
    answers = Answers(COIN)
    assert answers.fairness.starter == pytest.approx(2 / 3)
    assert answers.rounds == pytest.approx(4 / 3)
    assert (answers.skill.wins, answers.skill.matters) == (pytest.approx(0.5), "Hardly at all")
    assert fairest(COIN) == COIN


def test_where_one_roll_is_best_the_careless_player_is_greedy():
    skill = Answers(Rules(faces=["out", "out", 2], goal=10)).skill
    assert (skill.careless, skill.matters) == (6, "A lot")


def test_a_game_too_long_to_solve_keeps_its_quick_answers():
    answers = Answers(Rules(faces=["out", 1], weights=[100, 1]))
    assert (answers.fairness, answers.skill) == (None, None)
    assert answers.rounds is None
    assert "lower goal" in answers.refusal
    assert answers.risk.judge("100/101").right


def test_a_head_start_beyond_the_meter_is_solved_for_itself():
    assert Answers(replace(DIE, rounds=1, head_start=200)).fairness.starter < 1e-6


def test_the_games_that_are_watched_are_those_that_are_counted():
    rules = replace(DIE, rounds=1)
    leads = [a.score - b.score for a, b in (games.turns(rules, 7, game) for game in range(60))]
    signs = [(lead > 0) - (lead < 0) for lead in leads]
    assert games.tally(rules, 7, 60) == tuple(map(signs.count, (1, 0, -1)))
    starter, draws, _ = games.tally(rules, 7, 1000)
    exact = Answers(rules).fairness.starter
    assert (starter + draws / 2) / 1000 == pytest.approx(exact, abs=0.04)
