"""The obvious ways to simulate and to solve Pig, for the engine to be measured against."""

import random

import numpy as np

from pig_core import Rules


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


def whole_table(rules: Rules, tolerance: float) -> float:
    """Value iteration on every `[turn total, score, opponent]` at once: the opening chance."""
    goal, odds = rules.goal, rules.odds
    total, score, opponent = np.ogrid[:goal, :goal, :goal]
    banked = np.minimum(score + total, goal - 1)
    won = np.broadcast_to(score + total >= goal, (goal,) * 3)
    chance = np.ones((goal + max(odds.gains), goal, goal))
    chance[:goal] = np.where(won, 1, 0.5)
    while True:
        ended = 1 - chance[0].T
        roll = sum(float(p) * chance[gain : gain + goal] for gain, p in odds.gains.items())
        roll += float(odds.risk - odds.wipe) * ended + float(odds.wipe) * ended[0]
        best = np.where(
            won, 1, np.where(total > 0, np.maximum(roll, ended[banked, opponent]), roll)
        )
        change = np.abs(best - chance[:goal]).max()
        chance[:goal] = best
        if change < tolerance:
            return float(chance[0, 0, 0])
