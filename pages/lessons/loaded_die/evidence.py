"""The experiment's results, and the charts of Go deeper."""

from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.lessons.loaded_die.cases import Cases, length, likely
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core.distribution import Distribution, Estimate
from pig_core.studies.loaded_die import (
    LEVEL,
    LOADING,
    false_alarms_when_peeking,
    lengths,
    most_rolls,
    tests,
)

IMPORTS = "from math import comb\n\nimport numpy as np\n"


def _loaded_counts(cases: Cases, rolls: int) -> Chart:
    work, critical = cases.work, tests(cases.work.rules)[rolls].critical
    traces = [charts.simulated_bars(Distribution.of(cases.counts(rolls)[:, 1]))]
    if work.revealed:
        traces.append(charts.exact(likely(work, rolls, True), mode="markers"))
    return chart.plot(
        "Loaded dice left of the line get away" if work.revealed else "Which dice get away?",
        traces,
        charts.axis(f"{work.rules.bust_face}s in {rolls:,} rolls"),
        charts.percent_axis("Share of loaded dice"),
        shapes=[charts.vertical_line(critical - 0.5, "accused")],
    )


def _caught(cases: Cases) -> Chart:
    work, stops = cases.work, lengths(cases.work.rules)
    caught = {rolls: Estimate.of_hits(cases.accused(rolls)[:, 1]) for rolls in stops}
    traces = [charts.simulated_dots(caught)]
    if work.revealed:
        traces.append(charts.exact({rolls: tests(work.rules)[rolls].power for rolls in stops}))
    return chart.plot(
        "More rolls catch more loaded dice" if work.revealed else "Do more rolls help?",
        traces,
        charts.axis("Rolls of each die", rangemode="tozero"),
        charts.percent_axis("Loaded dice caught", range=[0, 1]),
    )


def results(work: Work) -> Findings:
    rules, cases, rolls = work.rules, Cases(work), length(work).get()
    counts, accused = cases.counts(rolls), cases.accused(rolls)
    program = snippets.program(
        rules,
        f"""
        rolls, fair, loaded = {rolls}, 1 / rules.sides, {LOADING} / rules.sides

        def p_value(count):
            return sum(
                comb(rolls, k) * fair**k * (1 - fair) ** (rolls - k)
                for k in range(count, rolls + 1)
            )

        critical = next(count for count in range(rolls + 1) if p_value(count) <= {LEVEL})
        dice = np.random.default_rng({work.trials.seed})

        def is_accused(chance):
            bad = dice.random({most_rolls(rules)}) < chance  # enough rolls for the longest test
            return bad[:rolls].sum() >= critical

        false_alarms = caught = 0
        for pair in range({len(counts):_}):
            false_alarms += is_accused(fair)
            caught += is_accused(loaded)
        print(f"{{caught:,}}")
        """,
    )
    return Findings(
        finding=cases.finding(rolls),
        charts=lambda: [_loaded_counts(cases, rolls), _caught(cases)],
        columns=["pair", "rolls", "fair_count", "loaded_count", "false_alarm", "caught"],
        rows=lambda: (
            [pair + 1, rolls, *counts[pair].tolist(), *map(int, accused[pair])]
            for pair in range(len(counts))
        ),
        python=IMPORTS + program,
        prints=f"{accused[:, 1].sum():,}",
    )


def deeper(work: Work) -> None:
    fixed = {rolls: test.false_alarm for rolls, test in tests(work.rules).items()}
    peeking = false_alarms_when_peeking(work.rules)
    figure = charts.figure(
        [
            charts.line(peeking, "Test after every roll", charts.RISK),
            charts.line(fixed, "Test once, at the end", charts.EXACT, width=2),
        ],
        charts.axis("Most rolls allowed"),
        charts.percent_axis("Exact chance of a false alarm"),
    )
    chart.show("deeper", Chart("Rolling until it looks bad accuses many fair dice", figure))
