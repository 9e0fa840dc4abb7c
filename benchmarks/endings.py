"""Other endings and invented dice against classic Pig's solve: `python -m benchmarks.endings`."""

import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import median
from time import process_time

from threadpoolctl import threadpool_limits

from pig_core import HoldAt, Rules, solver
from pig_core.exact.solving import problem_for, solve_problem
from pig_core.invented_die import OUT, WIPES, Label
from pig_core.strategies import Situation
from pig_core.studies import tournament
from pig_core.words import rules_name

MOST_TIMES, MOST_MB = 10, 300
SPINNERS = 60
SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
LARGEST = [
    Rules(rounds=20),
    Rules(sides=20, rounds=5),
    Rules("two-dice", rounds=10),
    Rules("two-dice", rounds=20),
    Rules("big-pig", rounds=20),
    Rules(goal=200, last_turn=True),
    Rules("two-dice", 200, last_turn=True),
    Rules(goal=200, faces=["out", "wipe", *range(83, 101)]),
    Rules(goal=200, faces=["out", 4], last_turn=True),
]


def solving(rules: Rules) -> Callable[[], object]:
    """The work of solving these rules, past the cache."""
    problem = problem_for(Situation.start(rules))
    return lambda: solve_problem.__wrapped__(*problem)  # type: ignore[attr-defined]


def seconds(rules: Rules, runs: int = 1) -> float:
    def once() -> float:
        start = process_time()
        solving(rules)()
        return process_time() - start

    return min(once() for _ in range(runs))


def megabytes(rules: Rules) -> float:
    """The most memory that a solve holds at once."""
    tracemalloc.start()
    solving(rules)()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def lab_seconds(rules: Rules) -> float:
    """The median time to rate a new threshold against every level, as the lab's slider does."""

    def once(threshold: int) -> float:
        start = process_time()
        tournament.report(rules, HoldAt(threshold))
        return process_time() - start

    return median(map(once, range(21, 26)))


def random_spinners(most_faces: int, seed: int) -> Iterator[Rules]:
    draw = Random(seed)
    losing: list[Label] = [OUT, OUT, WIPES]
    while True:
        top, count = draw.choice([3, 6, 12, 25, 100]), draw.randint(2, most_faces)
        faces = [draw.choice(losing), *(draw.randint(1, top) for _ in range(count - 1))]
        faces[2:] = [face if draw.random() < 0.8 else draw.choice(losing) for face in faces[2:]]
        yield Rules(faces=faces, weights=[draw.choice([1, 1, 2, 5, 10]) for _ in faces])


def main() -> None:
    classic = seconds(Rules(), runs=5)
    print(f"Classic Pig: {classic:.2f} s, {megabytes(Rules()):.0f} MB")

    def report(rules: Rules, taken: float) -> bool:
        memory = megabytes(rules)
        print(f"{rules_name(rules)}: {taken:.2f} s, {taken / classic:.1f} times, {memory:.0f} MB")
        return taken <= MOST_TIMES * classic and memory <= MOST_MB

    def slowest(games: list[Rules]) -> bool:
        times = {rules: seconds(rules) for rules in games if solver.can_solve(rules)}
        print(
            f"Of {len(games)} spinners, {len(games) - len(times)} are refused. The median takes "
            f"{median(times.values()):.2f} s, and the slowest is"
        )
        worst = max(times, key=times.__getitem__)
        return report(worst, times[worst])

    met = [
        report(one, seconds(one, 3)) for one in (Rules(rounds=5), Rules(last_turn=True), SPINNER)
    ]
    met.append(slowest(list(islice(random_spinners(8, seed=1), SPINNERS))))
    print("\nThe largest games on offer, and spinners of up to 20 faces:")
    for rules in filter(solver.can_solve, LARGEST):
        report(rules, seconds(rules))
    spinners = list(islice(random_spinners(20, seed=2), SPINNERS // 2))
    slowest([replace(one, last_turn=True) for one in spinners])
    slowest([replace(one, rounds=5) for one in spinners])
    slowest([replace(one, goal=200) for one in spinners])
    print("\nA new strategy in the lab:")
    for rules in (Rules(last_turn=True), *(Rules(rounds=count) for count in (5, 10, 20))):
        taken = lab_seconds(rules)
        print(f"{rules_name(rules)}: {taken:.2f} s, {taken / classic:.1f} times")
    if not all(met):
        raise SystemExit(f"A solve took over {MOST_TIMES} times classic Pig's, or {MOST_MB} MB.")


if __name__ == "__main__":
    threadpool_limits(1)  # so that results compare across machines
    main()
