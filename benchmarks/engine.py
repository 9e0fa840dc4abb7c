"""Simulation and solving against their baselines: `python -m benchmarks.engine`."""

from collections.abc import Callable
from functools import partial
from timeit import repeat

import numpy as np
from threadpoolctl import threadpool_limits

import pig_core as pig
from benchmarks import baselines
from pig_core.exact.race import PerfectRace
from pig_core.exact.value_iteration import TOLERANCE
from pig_core.variants import VARIANTS

GAMES = 20_000


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    return min(repeat(work, number=1, repeat=runs))


def simulation() -> None:
    seats = [pig.HoldAt(25), pig.HoldAt(20)]
    engine = 10**6 / seconds(lambda: pig.simulate_games(pig.Rules(), seats, 10**6))
    starter = pig.win_chances(pig.Rules(), seats)[0]
    for name, play in [("a loop", baselines.loop_games), ("OpenSpiel", baselines.open_spiel_games)]:
        try:
            if abs(play((25, 20), GAMES) / GAMES - starter) > 0.02:
                raise SystemExit(f"The games in {name} disagree with the exact answer.")
        except ImportError:
            print(f"{name} is not installed.")
            continue
        rate = GAMES / seconds(partial(play, (25, 20), GAMES), runs=3)
        print(
            f"Games a second: {engine:,.0f} against {rate:,.0f} in {name}: {engine / rate:.0f} "
            "times"
        )


def disagreement(rules: pig.Rules) -> float:
    """The most that the solver and its baseline differ by, over every pair of scores."""
    plain, solution = baselines.value_iteration(rules, TOLERANCE), pig.solve(rules)
    return float(max(abs(p - solution.win_chance(*at)) for at, p in np.ndenumerate(plain)))


def solving(variant: str) -> None:
    """Time the solver and the baseline, both from even chances to the same tolerance."""
    rules = pig.Rules(variant)
    if (apart := disagreement(rules)) > 1e-9:
        raise SystemExit(f"The baseline disagrees with the solver for {rules.title}.")
    engine = seconds(partial(PerfectRace, rules))
    plain = seconds(partial(baselines.value_iteration, rules, TOLERANCE))
    print(
        f"Solving {rules.title}: {engine:.2f} s against {plain:.2f} s: {plain / engine:.1f} times, "
        f"with answers {apart:.0e} apart at most"
    )


if __name__ == "__main__":
    threadpool_limits(1)  # so that results compare across machines
    simulation()
    for name in VARIANTS:
        solving(name)
