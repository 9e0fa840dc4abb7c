"""The slowest exact answers at the highest goal: `python -m benchmarks.limits` (Linux, 5 min)."""

import resource
from time import perf_counter

from threadpoolctl import threadpool_limits

import pig_core as pig
from pig_core.exact.expected_value import usual_threshold
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.strategies import Strategy
from pig_core.variants import VARIANTS

SIDES = (2, 3, 4, 6, 8, 12, 20)


def timings(rules: pig.Rules) -> dict[str, float]:
    usual, times = pig.HoldAt(usual_threshold(rules)), {}
    jobs: dict[str, Strategy] = {
        "Perfect play, and its match with a threshold": pig.Optimal(),
        "A best reply, and its match": pig.BestReply(usual),
    }
    for work, strategy in jobs.items():
        start = perf_counter()
        pig.win_chances(rules, [strategy, usual])
        times[work] = perf_counter() - start
    return times


if __name__ == "__main__":
    threadpool_limits(1)  # so that results compare across machines
    baseline = timings(pig.Rules())
    results = {
        rules: timings(rules)
        for rules in (
            pig.Rules(variant, MAX_EXACT_GOAL, sides, bust_face)
            for variant in VARIANTS
            for sides in SIDES
            for bust_face in (1, sides)
        )
    }
    for work, classic in baseline.items():
        taken, slowest = max(((times[work], str(rules)) for rules, times in results.items()))
        print(f"{work}: {taken:.1f} s at worst, {taken / classic:.0f} times classic Pig: {slowest}")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
