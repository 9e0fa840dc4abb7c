"""The part of Go deeper on the wait for the first pig out, which is geometric and memoryless."""

from collections.abc import Mapping

import streamlit as st

from pages.lessons.kit import chart
from pages.lessons.kit.work import Work
from pages.lessons.risk.wording import STREAK
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core import Rules
from pig_core.distribution import Distribution
from pig_core.studies.streaks import Run, first_long_shot, mean_wait, survival, wait_chance
from pig_core.turns import Ints
from pig_core.words import number, percent, pig_out_throw, plural

MOST_GONE_BY = 10  # safe rolls
UNDRAWN = 0.02  # the most of the exact chance that may lie beyond the chart


def show(work: Work, run: Run) -> None:
    rules, gone_by = work.rules, work.number("gone-by", MOST_GONE_BY, STREAK)
    risk, mean, longest = rules.odds.risk, number(mean_wait(rules)), first_long_shot(rules, UNDRAWN)
    st.subheader("How long is the wait?", anchor=False)
    st.markdown(
        f"Count the rolls until you get {pig_out_throw(rules)}, and count that roll too. A wait of "
        f"*w* needs *w* − 1 safe rolls and then a pig out, so each wait is {1 - risk} as likely as "
        "the one before. This is the **geometric distribution**. Its mean is "
        f"1 ÷ ({risk}) = **{mean} rolls**."
    )
    gone_by.control(st.slider, "Safe rolls so far", 1, MOST_GONE_BY, width=330)
    after = gone_by.get()
    whole, rest, streak = run.waits(), run.waits(after), plural(after, "safe roll")
    from_start, later = _figures(rules, {0: whole, after: rest}, longest)
    both = [
        Chart(f"From the start, the mean wait is {mean}", from_start),
        Chart(f"After {streak}, it is still {mean} more", later),
    ]
    chart.side_by_side("waits", both)
    st.caption(
        _finding(whole, rest, streak)
        + f" Waits of more than {longest} are off the charts, and have an exact chance of "
        f"{percent(survival(rules, longest))}."
    )
    st.markdown(
        f"**Why does the wait not shrink?** After {streak}, you hold the same "
        f"{'die' if rules.dice == 1 else 'dice'} as at the start, with the same chances. So the "
        "wait starts afresh: it is **memoryless**."
    )


def _figures(rules: Rules, waits: Mapping[int, Ints], longest: int) -> list[charts.Figure]:
    """A figure of the waits for each number of safe rolls gone by, all on one scale."""
    drawn = range(1, longest + 1)
    seen = {after: Distribution.of(some) for after, some in waits.items()}
    tallest = max(wait_chance(rules, 1), *(one[wait] for one in seen.values() for wait in drawn))
    return [
        charts.figure(
            [
                charts.simulated_bars({wait: shares[wait] for wait in drawn if wait in shares}),
                charts.exact({w: wait_chance(rules, w, after) for w in drawn}, mode="markers"),
            ],
            charts.whole_axis("Rolls still to wait" if after else "Rolls to wait", 1, longest),
            charts.percent_axis("Share of waits", range=[0, 1.15 * tallest]),
            shapes=[charts.vertical_line(float(mean_wait(rules)), "exact mean")],
        )
        for after, shares in seen.items()
    ]


def _finding(whole: Ints, rest: Ints, streak: str) -> str:
    if not whole.size:
        return "No simulated wait has ended yet. Roll some more, above."
    of_rest = (
        f"The {rest.size:,} that began with {streak} took {rest.mean():.2f} more, on average."
        if rest.size
        else f"None began with {streak}."
    )
    return (
        f"The rolls above hold {plural(whole.size, 'simulated wait')}, with a mean of "
        f"{whole.mean():.2f}. {of_rest}"
    )
