"""What a class's rolls show: their faces, their groups, their unevenness, and a replay."""

import html

import streamlit as st

from pages.ui import charts, frame
from pages.ui.charts import Chart
from pig_core import HoldAt, Rules, turn_distribution
from pig_core.classroom.fairness import CLASSES, ENOUGH_EXPECTED, replay, unevenness
from pig_core.classroom.sheets import Rolls
from pig_core.distribution import Distribution, Estimate
from pig_core.thresholds import balance_point, turn_alone
from pig_core.words import percent, plural

GROUPS_SHOWN = 30
SURPRISING = 0.05
OURS = {"name": "Our dice", "marker": {"color": charts.GAIN}}


def show(rules: Rules, rolls: Rolls) -> None:
    _faces(rules, rolls)
    _uneven(list(rolls.counts.values()))
    _replay(rules, rolls)


def _faces(rules: Rules, rolls: Rolls) -> None:
    counts, bad, fair = rolls.counts, rules.bust_face, 1 / rolls.sides
    total = sum(counts.values())
    ours = Estimate.of_share(counts[bad], total)
    st.header("Against a fair die", anchor=False)
    charts.finding(
        f"The {bad} came up **{plural(counts[bad], 'time')}** in {plural(total, 'roll')}. That is "
        f"**{percent(ours.value)}**, "
        f"where a fair die gives {percent(fair)} in the long run."
    )
    faces = charts.figure(
        [
            charts.simulated_bars({face: count / total for face, count in counts.items()})
            | OURS
            | {"hovertemplate": None},
            charts.exact(dict.fromkeys(counts, fair)) | {"name": "A fair die"},
        ],
        charts.axis("Face", dtick=1 + rolls.sides // 13),
        charts.percent_axis("Share of rolls"),
    )
    shown = [Chart("How often each face came up", faces)]
    if len(rolls.groups) > 1:
        biggest = set(
            sorted(rolls.groups, key=lambda name: -rolls.groups[name].counts.total())[:GROUPS_SHOWN]
        )
        shares = {
            html.escape(name[:24]) + "\u200b" * place: Estimate.of_share(
                group.counts[bad], group.counts.total()
            )
            for place, (name, group) in enumerate(
                item for item in rolls.groups.items() if item[0] in biggest
            )
        }
        dots: charts.Trace = charts.simulated_dots(shares) | OURS | {"hovertemplate": None}
        dots["error_y"]["color"] = charts.GAIN
        groups = charts.figure(
            [dots, charts.exact(dict.fromkeys(shares, fair)) | {"name": "A fair die"}],
            charts.axis("Group", type="category"),
            charts.percent_axis(f"Share of {bad}s"),
        )
        which = (
            "Groups" if len(shares) == len(rolls.groups) else f"The {len(shares)} biggest groups"
        )
        shown.append(Chart(f"{which} side by side. Whiskers show how unsure each is.", groups))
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
        key="uneven",
    )
    bars = {
        "type": "histogram",
        "x": test.fair.astype("float32"),
        "nbinsx": 40,
        "name": "Simulated fair classes",
    }
    charts.show(
        "Where your class falls among fair ones",
        charts.figure(
            [bars | {"marker": {"color": charts.SIMULATED}}],
            charts.axis(
                "Unevenness (0 is perfectly even)", range=[0, 1.2 * max(test.ours, test.fair.max())]
            ),
            charts.axis("Classes"),
            shapes=[charts.upright(test.ours, "us")],
            height=260,
        ),
    )
    if panel := frame.fold("Go deeper", "functions", key="chi-squared"):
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
    ours, exact = Distribution.of(turns), turn_distribution(turn_alone(rules), HoldAt(threshold))
    charts.finding(
        f"In the order they came, your rolls make {plural(len(turns), 'turn')} that average "
        f"**{ours.mean:.2f}**. With fair dice, the exact average is {exact.mean:.2f}.",
        key="replay",
    )
    charts.show(
        f"What holding at {threshold} would have banked",
        charts.figure(
            [
                charts.simulated_bars(ours) | OURS | {"hovertemplate": None},
                charts.exact(exact, mode="markers"),
            ],
            charts.axis("Points banked in a turn", tickformat="d"),
            charts.percent_axis("Share of turns"),
        ),
    )
    st.caption(
        "Each group's rolls follow the last group's." * (len(orders) > 1)
        + " Faces are taken in pairs." * (rules.dice > 1)
    )
