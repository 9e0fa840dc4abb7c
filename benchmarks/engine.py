"""Simulation and solving against their baselines: `python -m benchmarks.engine`."""

import math
from collections.abc import Callable
from functools import partial
from timeit import repeat

from threadpoolctl import threadpool_limits

import pig_core as pig
from benchmarks import baselines
from pig_core import solver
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


def solving(variant: str) -> None:
    rules = pig.Rules(variant)
    engine = seconds(partial(solver._solve.__wrapped__, rules))  # type: ignore[attr-defined]
    answers: list[float] = []
    plain = seconds(lambda: answers.append(baselines.whole_table(rules, TOLERANCE)), runs=1)
    if not math.isclose(answers[0], pig.solve(rules).win_chance(0, 0), abs_tol=1e-9):
        raise SystemExit(f"The baseline disagrees with the solver for {rules.title}.")
    print(
        f"Solving {rules.title}: {engine:.2f} s against {plain:.2f} s: {plain / engine:.0f} times"
    )


if __name__ == "__main__":
    threadpool_limits(1)  # so that results compare across machines
    simulation()
    for name in VARIANTS:
        solving(name)
