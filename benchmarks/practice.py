"""Making and judging a practice question: `python -m benchmarks.practice`.

Times are the processor's, so that other work on the machine is left out. So are the pauses of
Python's garbage collector, as always with `timeit`.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from timeit import timeit

from pages.practice import pictures
from pig_core.practice import LEVELS, SKILLS, Question, question

SEEDS = 300  # for each skill and level
TRIALS = 1000
LIMIT = 20  # milliseconds


def milliseconds(work: Callable[[], object]) -> float:
    return 1000 * timeit(work, number=1, timer=process_time)


def make_and_judge(skill: str, level: int, seed: int) -> None:
    """Make a question, and judge both its answer and its last known wrong one."""
    asked = question(skill, level, seed)
    if not asked.judge(asked.answer_words).right or asked.judge(asked.wrong_words[-1][0]).right:
        raise SystemExit(f"Seed {seed} of {skill}, level {level}, was misjudged.")


def loop_trials(asked: Question) -> float:
    """The baseline: the same simulation, as a plain loop."""
    experiment, random = asked.experiment, Random(0)
    scores = {experiment.given + path.outcomes: path.score for path in experiment.paths()}
    parts = [device.parts for device in experiment.stages]
    kept: list[int] = []
    while len(kept) < TRIALS:
        if experiment.put_back:
            run = tuple(map(random.choice, parts))
        else:
            run = tuple(random.sample(parts[0], len(parts)))
        if run in scores:
            kept.append(scores[run])
    return experiment.times * sum(kept) / TRIALS


def report(what: str, times: dict[tuple[str, int, int], float]) -> None:
    skill, level, _ = slowest = max(times, key=times.__getitem__)
    print(
        f"{what}: median {median(times.values()):.2f} ms, worst {times[slowest]:.1f} ms "
        f"({skill}, level {level}), over {len(times):,} questions"
    )


if __name__ == "__main__":
    cases = [(skill, level, seed) for skill in SKILLS for level in LEVELS for seed in range(SEEDS)]
    judged = {case: milliseconds(partial(make_and_judge, *case)) for case in cases}
    report("Made and judged", judged)
    some = {case: question(*case) for case in cases if case[2] < 10}
    pictures.html(some[cases[0]])  # compiles the templates
    jobs: dict[str, Callable[[Question], object]] = {
        "Drawn": pictures.html,
        f"Simulated {TRIALS:,} times": lambda asked: asked.simulate(TRIALS, 0),
        "The same in a plain loop": loop_trials,
    }
    for name, job in jobs.items():
        report(name, {case: milliseconds(partial(job, asked)) for case, asked in some.items()})
    if max(judged.values()) > LIMIT:
        raise SystemExit(f"A question took over {LIMIT} ms to make and judge.")
