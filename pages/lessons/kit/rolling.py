"""The experiment of rolling again and again, which two lessons share."""

from pages.lessons.kit import snippets
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.ui import charts, markup
from pages.ui.charts import Chart
from pig_core import Rules
from pig_core.distribution import Sample, running_share
from pig_core.studies.streaks import Run
from pig_core.words import in_throws, percent, plural

DICE_SHOWN = 8
ZOOM_FROM = 10_000  # rolls, by which the results have settled enough for a closer look


def run(work: Work, rules: Rules) -> Run:
    return Run(rules, work.trials.count, work.trials.seed)


def share_range(work: Work, rules: Rules) -> list[float]:
    return [0, 1 if work.trials.count < ZOOM_FROM else min(1, 3 * float(rules.odds.risk))]


def results(work: Work, rules: Rules, *more: Chart) -> Results:
    trials, rolled = work.trials, run(work, rules)
    shares = running_share(rolled.pigged_out)
    traces, title = charts.simulated_path(shares), "How often do you pig out?"
    if work.revealed:
        traces.append(charts.exact(dict.fromkeys([*shares, 10], float(rules.odds.risk))))
        title = f"The share settles toward {in_throws(rules, rules.odds.risk)}"
    x = charts.count_axis("Rolls so far", trials.count)
    y = charts.percent_axis("Share that pigged out", range=share_range(work, rules))
    return Results(
        finding=f"{plural(rolled.pig_outs, 'pig out')} in "
        f"{plural(trials.count, 'simulated roll')}: {percent(shares[trials.count].value)}",
        charts=[Chart(title, charts.figure(traces, x, y)), *more],
        columns=["roll", *(f"die_{die + 1}" for die in range(rules.dice)), "pig_out"],
        rows=lambda: (
            [number + 1, *faces, int(rolled.pigged_out[number])]
            for number, faces in enumerate(rolled.last(trials.count))
        ),
        python=snippets.program(
            rules,
            f"""
            # A turn of one roll banks 0 exactly when that roll pigs out.
            once = pig.RollTimes(1)
            points = pig.simulate_turns(rules, once, {trials.count:_}, seed={trials.seed})
            print(f"{{(points == 0).sum():,}}")
            """,
        ),
        prints=f"{rolled.pig_outs:,}",
        sample=Sample(
            "Share that pigged out", rolled.pig_outs, trials.count, float(rules.odds.risk)
        ),
    )


def show(work: Work, rules: Rules, found: Results) -> None:
    throws = run(work, rules).last(DICE_SHOWN // rules.dice)
    markup.show(
        "lessons/kit/latest",
        rules=rules,
        count=work.trials,
        throws=throws,
        before="Latest:",
        after=found.finding,
    )
    charts.side_by_side(*found.charts)
