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
