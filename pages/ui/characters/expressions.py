"""Each player's mood after the last move. Nobody is ever glad of another's pig out."""

from typing import Literal

from pig_core.game import Game
from pig_core.table.moments import Moment, high_stake, moment

Mood = Literal["calm", "worried", "sweating", "happy", "sad", "shocked", "proud"]

REACTIONS: dict[Moment, tuple[Mood, Mood]] = {  # of the mover, and of everyone else
    "pig-out": ("sad", "shocked"),
    "wipe": ("shocked", "shocked"),
    "bank": ("happy", "calm"),
    "big-bank": ("proud", "shocked"),
    "comeback": ("proud", "worried"),
    "goal": ("proud", "sweating"),
}


def moods(game: Game) -> list[Mood]:
    if not game.moves:
        return ["calm"] * len(game.players)
    if winners := game.winners:
        best: Mood = "happy" if len(winners) == 1 else "shocked"
        return [best if seat in winners else "sad" for seat in range(len(game.players))]
    move = game.moves[-1]
    if not move.ends_turn:
        mover, others = _mid_turn_moods(game)
    elif move.held or move.lost:
        mover, others = REACTIONS[moment(game)]
    else:  # a pig out that cost nothing
        mover, others = "sad", "calm"
    return [mover if seat == move.seat else others for seat in range(len(game.players))]


def _mid_turn_moods(game: Game) -> tuple[Mood, Mood]:
    """The mood of the mover, and of everyone else."""
    stake, high = game.turn_total, high_stake(game.rules)
    at = game.position.situation(game.rules)
    if at.holding_wins:
        return "happy", "sweating"
    if stake >= high or at.must_catch_up:
        return "sweating", "calm"
    return "worried" if 2 * stake >= high else "calm", "calm"
