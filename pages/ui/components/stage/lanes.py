"""Simulated games, as `lanes.js` races them."""

from collections.abc import Iterable, Sequence

from pig_core.simulation import Turn

MOST_ROUNDS = 60  # that are shown of one game


def races(games: Iterable[Sequence[Turn]], head_start: int = 0) -> list[object]:
    """Two-player games, each with its turns and whether seat 0 `won` or it was `drawn`."""
    return [_race(turns, head_start) for turns in games]


def _race(turns: Sequence[Turn], head_start: int) -> object:
    scores = {1 - turns[0].seat: head_start} | {turn.seat: turn.score for turn in turns}
    step = -(-len(turns) // (2 * MOST_ROUNDS))  # a very long game skips rounds, but not its end
    shown = [turn for back, turn in enumerate(reversed(turns)) if back // 2 % step == 0][::-1]
    return {"turns": shown, "won": scores[0] > scores[1], "drawn": scores[0] == scores[1]}
