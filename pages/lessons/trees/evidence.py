"""The experiment's results, and the chart of Go deeper."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings, Measure
from pages.lessons.kit.work import Work
from pages.lessons.trees import labels
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core.distribution import running_share
from pig_core.rules import MAX_SIDES
from pig_core.studies.trees import ENDS, EXACTLY_ONE, Tree
from pig_core.words import percent, plural


def measure(work: Work) -> Measure:
    """The share of pigs that roll the bad face exactly once."""
    tree = Tree(work.rules)

    def outcomes(pigs: int, seed: int) -> NDArray[np.bool_]:
        return np.isin(tree.ends_reached(pigs, seed), [ENDS.index(end) for end in EXACTLY_ONE])

    name = labels.event_name(tree, EXACTLY_ONE)
    return Measure(name, outcomes, lambda: float(tree.total(EXACTLY_ONE).value))


def results(work: Work) -> Findings:
    tree, count, seed = Tree(work.rules), work.trials.count, work.trials.seed
    hits = measure(work).outcomes(count, seed)
    name, total = labels.event_name(tree, EXACTLY_ONE), int(hits.sum())
    return Findings(
        finding=f"{name}: {total:,} of {plural(count, 'simulated pig')}, or "
        f"{percent(total / count)}",
        charts=lambda: [_running_share(work, hits)],
        columns=["pig", "first_roll", "second_roll", "exactly_one"],
        rows=lambda: (
            [number + 1, *faces, int(hits[number])]
            for number, faces in enumerate(tree.simulate(count, seed).tolist())
        ),
        python=snippets.program(
            work.rules,
            f"""
            # A turn of one roll banks 0 exactly when that roll pigs out. Each pig has two.
            points = pig.simulate_turns(rules, pig.RollTimes(1), 2 * {count:_}, seed={seed})
            pig_outs = (points == 0).reshape(-1, 2).sum(axis=1)
            print(f"{{(pig_outs == 1).sum():,}}")
            """,
        ),
        prints=f"{total:,}",
    )


def _running_share(work: Work, hits: NDArray[np.bool_]) -> Chart:
    shares, exact = running_share(hits), Tree(work.rules).total(EXACTLY_ONE)
    traces, title = charts.simulated_path(shares), f"{measure(work).name}: how often?"
    if work.revealed:
        traces.append(charts.exact(dict.fromkeys([*shares, 10], float(exact.value))))
        title = f"The share settles toward {exact}"
    x = charts.count_axis("Pigs so far", len(hits))
    return chart.plot(title, traces, x, charts.percent_axis("Share of the pigs", range=[0, 1]))


def deeper(work: Work) -> None:
    def both_safe(is_bag: bool) -> dict[int, float]:
        sizes = range(2, MAX_SIDES + 1)
        trees = {n: Tree(replace(work.rules, sides=n, bust_face=1), is_bag) for n in sizes}
        return {sides: float(tree.chance(ENDS[-1]).value) for sides, tree in trees.items()}

    lines = [
        charts.line(both_safe(False), "A die", charts.EXACT),
        charts.line(both_safe(True), "A bag", charts.GAIN, dash="dot"),
    ]
    x, y = charts.axis("Faces, or tiles"), charts.percent_axis("Safe twice", range=[0, 1])
    chart.show("deeper", chart.plot("A big bag behaves almost like a die", lines, x, y))
