"""The obvious ways to simulate and to solve Pig, for the engine to be measured against."""

import random

import numpy as np

from pig_core import Rules
from pig_core.turns import Floats


def loop_games(thresholds: tuple[int, int], games: int) -> int:
    """Classic Pig in a plain Python loop. Returns the games won by the player who starts."""
    wins = 0
    for _ in range(games):
        scores, seat = [0, 0], 0
        while True:
            total = 0
            while total < thresholds[seat] and scores[seat] + total < 100:
                face = random.randint(1, 6)
                if face == 1:
                    total = 0
                    break
                total += face
            scores[seat] += total
            if scores[seat] >= 100:
                break
            seat = 1 - seat
        wins += seat == 0
    return wins


def open_spiel_games(thresholds: tuple[int, int], games: int) -> int:
    """The same games through OpenSpiel's `pig`. Raises ImportError if it is not installed."""
    import pyspiel

    game, roll, hold, wins = pyspiel.load_game("pig"), 0, 1, 0
    for _ in range(games):
        state, scores, total = game.new_initial_state(), [0, 0], 0
        while not state.is_terminal():
            seat = state.current_player()
            if total >= thresholds[seat] or scores[seat] + total >= 100:
                state.apply_action(hold)
                scores[seat], total = scores[seat] + total, 0
            else:
                state.apply_action(roll)
                state.apply_action(face := random.randrange(6))  # counting from 0
                total = total + face + 1 if face else 0
        wins += state.returns()[0] > 0
    return wins


def value_iteration(rules: Rules, tolerance: float) -> Floats:
    """Plain NumPy, sweeping down the turn total: the chance as a turn begins, by both scores."""
    goal, odds = rules.goal, rules.odds
    gains = [(gain, float(p)) for gain, p in odds.gains.items()]
    chance = np.ones((goal + max(odds.gains), goal, goal))  # by [turn total, score, opponent]
    chance[0] = 0.5
    while True:
        before = chance[0].copy()
        ended = 1 - before.T
        pigging_out = float(odds.risk - odds.wipe) * ended + float(odds.wipe) * ended[0]
        for total in reversed(range(goal)):
            unwon = slice(goal - total)  # the scores that holding would not take to the goal
            roll = pigging_out[unwon] + sum(p * chance[total + gain, unwon] for gain, p in gains)
            chance[total, unwon] = np.maximum(roll, ended[total:]) if total else roll
        if np.abs(chance[0] - before).max() < tolerance:
            return np.array(chance[0])
