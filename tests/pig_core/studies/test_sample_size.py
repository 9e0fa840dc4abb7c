from itertools import product
from math import prod

import numpy as np
import pytest

from pig_core import Rules
from pig_core.studies import sample_size


def test_a_contest_against_every_way_it_can_go():
    pair = sample_size.rivals(Rules())
    assert pair[:2] == (25, 20)
    by_wins = np.zeros(11)
    for games in product([0, 1], repeat=10):
        chances = zip(games, [pair.starting, pair.second] * 5, strict=True)
        by_wins[sum(games)] += prod(chance if won else 1 - chance for won, chance in chances)
    assert list(pair.wins(10).values()) == pytest.approx(by_wins)
    assert pair.upset(10) == pytest.approx(by_wins[:5].sum())
    assert pair.upset(pair.games_to_be_sure()) == pytest.approx(0.05, abs=0.003)
    simulated = sample_size.play_contests(Rules(), 20_000, 1).sum(axis=1)
    assert (simulated < 5).mean() == pytest.approx(pair.upset(10), abs=0.012)
