from itertools import product
from math import prod

import numpy as np
import pytest

from pig_core import HoldAt, Rules
from pig_core.chances import win_rate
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
    simulated = sample_size.play_contests(Rules(), pair, 10, 20_000, 1).sum(axis=1)
    assert (simulated < 5).mean() == pytest.approx(pair.upset(10), abs=0.012)


@pytest.mark.parametrize("rules", [Rules(), Rules("two-dice", 50), Rules(sides=4)])
def test_the_pairs_on_offer_get_ever_less_even(rules):
    pairs = list(sample_size.pairs(rules).values())
    chances = [win_rate(rules, HoldAt(pair.stronger), HoldAt(pair.weaker)) for pair in pairs]
    assert pairs[0] == sample_size.rivals(rules)
    assert len(pairs) > 1
    assert 0.5 < chances[0] < chances[1]
    assert [pair.chance for pair in pairs] == pytest.approx(sorted(chances))


def test_what_luck_alone_can_do():
    assert sample_size.by_luck(7, 10) == pytest.approx((120 + 45 + 10 + 1) / 1024)
    assert sample_size.by_luck(600, 1000) < 1e-9
