"""What a class's rolls show: their faces, their groups, their unevenness, and a replay."""

import html

import streamlit as st

from pages.ui import charts
from pages.ui.charts import Chart
from pages.ui.shell import layout
from pig_core import Rules
from pig_core.classroom.sheets.reader import Rolls
from pig_core.distribution import Distribution, Estimate
from pig_core.exact.expected_value import balance_point, threshold_turn
from pig_core.studies.fairness import CLASSES, ENOUGH_EXPECTED, replay, unevenness
from pig_core.words import percent, plural

BARS = 40
SURPRISING = 0.05
OURS = {"name": "Our dice", "marker": {"color": charts.GAIN}, "hovertemplate": None}


def show(rules: Rules, rolls: Rolls) -> None:
    _faces(rules, rolls)
    _uneven(list(rolls.counts.values()))
    _replay(rules, rolls)


def _faces(rules: Rules, rolls: Rolls) -> None:
    counts, bad, fair = rolls.counts, rules.bust_face, 1 / rolls.sides
    total = sum(counts.values())
    ours = Estimate.of_share(counts[bad], total)
    st.header("Against a fair die", anchor=False)
    why = "" if rules.definition.has_bad_face else f"No face is bad here, so we follow the {bad}. "
    charts.finding(
        f"{why}The {bad} came up **{plural(counts[bad], 'time')}** in {plural(total, 'roll')}. "
        f"That is **{percent(ours.value)}**, "
        f"where a fair die gives {percent(fair)} in the long run."
    )
    faces = charts.figure(
        [
            charts.simulated_bars({face: count / total for face, count in counts.items()}) | OURS,
            charts.exact(dict.fromkeys(counts, fair)) | {"name": "A fair die"},
        ],
        charts.axis("Face", dtick=1 + rolls.sides // 13),
        charts.percent_axis("Share of rolls"),
    )
    shown = [Chart("How often each face came up", faces)]
    if len(rolls.groups) > 1:
        shares = {  # a hidden ending keeps apart names that begin alike
            html.escape(name[:24]) + "\u200b" * place: Estimate.of_share(
                group.counts.get(bad, 0), group.size
            )
            for place, (name, group) in enumerate(rolls.groups.items())
        }
        dots: charts.Trace = charts.simulated_dots(shares) | OURS
        dots["error_y"]["color"] = charts.GAIN
        groups = charts.figure(
            [dots, charts.exact(dict.fromkeys(shares, fair)) | {"name": "A fair die"}],
            charts.axis("Group", type="category"),
            charts.percent_axis(f"Share of {bad}s"),
        )
        shown.append(Chart("Groups side by side. Whiskers show how unsure each is.", groups))
    charts.side_by_side(*shown)


def _uneven(counts: list[int]) -> None:
    test, total = unevenness(counts, seed=0), sum(counts)
    share = test.as_uneven / CLASSES
    st.header("How often would a fair die look this uneven?", anchor=False)
    charts.finding(
        f"We simulated {CLASSES:,} classes, each making {plural(total, 'roll')} with a fair die. "
        f"**{test.as_uneven:,}** of them ({percent(share)}) came out at least as uneven as you. "
        + (
            "That is rare. Check the die, and how the rolls were written down."
            if share < SURPRISING
            else "So luck alone could easily explain your results."
        ),
    )
    width = max(test.ours, float(test.fair.max()), 1) / BARS
    bars = charts.simulated_bars(Distribution.of((test.fair // width + 0.5) * width))
    us = charts.upright(test.ours, "<b>us</b>", charts.GAIN)
    charts.show(
        "Where your class falls among fair ones",
        charts.figure(
            [
                bars
                | {"name": "Simulated fair classes", "width": 0.9 * width, "hovertemplate": None}
            ],
            charts.axis("Unevenness (0 is perfectly even)", range=[0, 1.1 * BARS * width]),
            charts.percent_axis("Share of classes"),
            shapes=[charts.shade(test.ours, 1.1 * BARS * width, ""), us],
            height=260,
        ),
    )
    if panel := layout.fold("Go deeper", "functions", key="chi-squared"):
        expected = total / len(counts)
        panel.markdown(
            f"Unevenness here is **chi-squared**. A fair die would give each face {expected:,.1f} "
            "times. "
            "For each face, square the gap from that and divide by it, then add up. Yours is "
            f"χ² = {test.ours:.2f}, with {plural(len(counts) - 1, 'degree')} of freedom. The "
            "chi-squared curve "
            f"gives a p-value of {percent(test.from_the_curve)}."
            + (
                " With so few rolls, trust the simulation more."
                if expected < ENOUGH_EXPECTED
                else ""
            )
        )


def _replay(rules: Rules, rolls: Rolls) -> None:
    st.header("Play Pig with your rolls", anchor=False)
    orders = [group.order for group in rolls.groups.values() if group.order]
    if not orders:
        st.write("A tally does not say what order the rolls came in, so they cannot be replayed.")
        return
    usual = balance_point(rules)
    threshold = st.slider("Hold at", 1, max(2 * usual, 10), usual)
    turns = replay(rules, [face for order in orders for face in order], threshold)
    if not turns:
        st.write("There are not enough rolls yet to finish a turn.")
        return
    ours, exact = Distribution.of(turns), threshold_turn(rules, threshold)
    charts.finding(
        f"In the order they came, your rolls make {plural(len(turns), 'turn')} that average "
        f"**{ours.mean:.2f}**. With fair dice, the exact average is {exact.mean:.2f}.",
    )
    charts.show(
        f"What holding at {threshold} would have banked",
        charts.figure(
            [
                charts.simulated_bars(ours) | OURS,
                charts.exact(exact, mode="markers"),
            ],
            charts.whole_axis("Points banked in a turn", 0, max(exact)),
            charts.percent_axis("Share of turns"),
        ),
    )
    st.caption(
        "Each group's rolls follow the last group's." * (len(orders) > 1)
        + {1: "", 2: " Faces are taken in pairs."}.get(
            rules.dice, f" Faces are taken {rules.dice} at a time."
        )
    )
