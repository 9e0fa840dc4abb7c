from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import geom

from pig_core import Rules
from pig_core.distribution import running_share
from pig_core.studies.streaks import Run, first_long_shot, mean_wait, survival, wait_chance
from tests.pig_core.test_simulation import plausible


@pytest.mark.parametrize("rules", [Rules(), Rules("two-dice"), Rules("big-pig", sides=4)])
def test_streaks_match_a_count_of_the_same_rolls(rules):
    run = Run(rules, 3000, seed=1)
    after, streak, follows = {}, 0, []
    for faces in run.faces(0, 3000):
        follows.append(streak >= 5)
        out = rules.effect(*faces).pigs_out
        after.setdefault(streak, []).append(out)
        streak = 0 if out else streak + 1
    assert run.follows_streak(5).tolist() == follows
    expected = {length: np.mean(after[length]) for length in range(6)}
    assert {n: one.value for n, one in run.risk_after_streak(5).items()} == pytest.approx(expected)
    assert running_share(run.pigged_out)[3000].value == sum(map(sum, after.values())) / 3000
    assert plausible(run.survived(3)[3].value, survival(rules, 3), run.pig_outs)


def test_four_rolls_are_the_first_long_shot():
    assert first_long_shot(Rules()) == 4


def test_no_face_makes_another_likelier():
    run = Run(Rules(), 60_000, seed=1)
    for face in range(1, 7):
        assert all(plausible(one.value, 1 / 6) for one in run.after_face(face).values())


@pytest.mark.parametrize(
    ("rules", "mean"),
    [
        (Rules(), 6),
        (Rules(sides=20, bust_face=7), 20),
        (Rules("two-dice"), Fraction(36, 11)),
        (Rules("big-pig"), Fraction(36, 10)),
        (Rules("doubles-out", sides=2), 2),
    ],
    ids=str,
)
@pytest.mark.parametrize("after", [0, 3])
def test_the_wait_is_geometric_however_many_safe_rolls_have_gone_by(rules, mean, after):
    assert mean_wait(rules) == mean
    exact = [wait_chance(rules, wait, after) for wait in range(1, 30)]
    assert exact == pytest.approx(geom.pmf(range(1, 30), 1 / float(mean)))
    waits = Run(rules, 100_000, seed=1).waits(after)
    assert all(plausible(np.mean(waits == w), exact[w - 1], len(waits)) for w in (1, 2, 5))


def test_waits_are_counted_from_the_same_rolls_and_an_unfinished_one_is_left_out():
    run = Run(Rules(), 500, seed=1)
    *finished, unfinished = "".join(str(face) for (face,) in run.faces(0, 500)).split("1")
    assert unfinished
    assert run.waits().tolist() == [len(safe) + 1 for safe in finished]
    assert run.waits(5).tolist() == [len(safe[5:]) + 1 for safe in finished if len(safe) >= 5]
