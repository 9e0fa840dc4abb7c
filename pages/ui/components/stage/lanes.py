"""Simulated games, as `lanes.js` races them."""

from collections.abc import Iterable, Sequence

from pig_core.simulation import Turn


def races(games: Iterable[Sequence[Turn]]) -> list[object]:
    return [{"turns": turns, "won": turns[-1].seat == 0} for turns in games]
