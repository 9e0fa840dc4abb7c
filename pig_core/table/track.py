"""The length of the track on which scores are drawn."""

from math import ceil

from pig_core.exact.expected_value import winning_score
from pig_core.game import Game

STEPS = 4  # a track grows by a quarter of a winning score, so that it seldom changes


def track_length(game: Game) -> float:
    """The score at the end of the track. Unless the goal ends the game, it is past every score."""
    size, position = winning_score(game.rules), game.position
    if not game.rules.ending.can_tie:
        return size
    furthest = max(size, *position.scores, position.score + position.turn_total)
    return size * ceil(STEPS * (furthest + 1) / size) / STEPS
