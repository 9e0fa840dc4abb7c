"""The analysis of a class's rolls: their faces, their groups, their unevenness, and a replay."""

import streamlit as st

from pages.our_dice import figures
from pages.our_dice.example import SimulatedRolls
from pages.ui import charts, markup
from pages.ui.shell import layout
from pig_core import Rules
from pig_core.distribution import Distribution
from pig_core.exact.expected_value import balance_point, threshold_turn
from pig_core.sheets.rolls import Rolls
from pig_core.studies.fairness import (
    CLASSES,
    ENOUGH_EXPECTED,
    OddFace,
    Unevenness,
    odd_face,
    replay,
    unevenness,
)
from pig_core.table.house_rules import losing_faces
from pig_core.words import listed, number, percent, plural

SEED = 0


def show(rules: Rules, rolls: Rolls) -> None:
    counts = list(rolls.counts.values())
    odd = odd_face(counts, SEED)
    markup.show("our_dice/macros:counts", counts=rolls.counts)
    _show_faces(rules, rolls, odd)
    _show_unevenness(rolls, unevenness(counts, SEED), odd)
    _show_replay(rules, rolls)


def faces_followed(rules: Rules, odd: OddFace | None) -> tuple[int, ...]:
    """The odd face, or else those that pig out, or else the first."""
    return (odd.face,) if odd else losing_faces(rules) or (1,)


def about_faces(rules: Rules, rolls: Rolls, odd: OddFace | None) -> str:
    """A sentence on the odd face, or else on the faces that pig out."""
    faces, total = faces_followed(rules, odd), sum(rolls.counts.values())
    if odd:
        return (
            f"**The {odd.face} is the odd one out.** It came up **{plural(odd.times, 'time')}** in "
            f"{plural(total, 'roll')}, where a fair die would give about {_rounded(odd.expected)}."
        )
    bad, times = listed(faces), sum(rolls.counts[face] for face in faces)
    why = f"No face is bad here, so we follow the {bad}. " * (not losing_faces(rules))
    return (
        f"{why}The {bad} came up **{plural(times, 'time')}** in {plural(total, 'roll')}. "
        f"That is **{percent(times / total)}**, "
        f"where a fair die gives {percent(len(faces) / rolls.sides)} in the long run."
    )


def about_unevenness(rolls: Rolls, test: Unevenness, odd: OddFace | None) -> str:
    """A paragraph on how often a fair die would be this uneven."""
    each = plural(sum(rolls.counts.values()), "roll")
    return (
        f"We simulated {CLASSES:,} classes, each making {each} with a fair die. "
        f"**{test.as_uneven:,}** of them ({percent(test.as_uneven / CLASSES)}) came out at least "
        f"this uneven. {_verdict(test, odd, rolls)}"
    )


def _show_faces(rules: Rules, rolls: Rolls, odd: OddFace | None) -> None:
    st.header("Against a fair die", anchor=False)
    charts.finding(about_faces(rules, rolls, odd))
    faces = faces_followed(rules, odd)
    groups = [figures.groups(rolls, faces)] if len(rolls.groups) > 1 else []
    charts.side_by_side(figures.faces(rolls, odd), *groups)


def _rounded(count: float) -> str:
    return number(round(count, 1 if count < 10 else 0))


def _verdict(test: Unevenness, odd: OddFace | None, rolls: Rolls) -> str:
    if not test.is_surprising:
        return "So luck alone could easily explain these rolls."
    cause = (
        f"The **{odd.face}** is the cause: without it, the other faces look fair."
        if odd
        else "No one face is clearly the cause."
    )
    if isinstance(rolls, SimulatedRolls):
        return f"That is rare. {cause} Even a fair die looks loaded now and then, so roll again."
    return f"That is rare. {cause} Check the die, and how the rolls were written down."


def _show_unevenness(rolls: Rolls, test: Unevenness, odd: OddFace | None) -> None:
    counts = list(rolls.counts.values())
    st.header("How often would a fair die look this uneven?", anchor=False)
    charts.finding(about_unevenness(rolls, test, odd))
    charts.show(*figures.among_fair_classes(rolls, test))
    if panel := layout.fold("Go deeper", "functions", key="chi-squared"):
        expected = sum(counts) / len(counts)
        panel.markdown(
            f"Unevenness here is **chi-squared**. A fair die would give each face {expected:,.1f} "
            "times. For each face, square the gap from that and divide by it, then add up. Here "
            f"χ² = {test.ours:.2f}, with {plural(len(counts) - 1, 'degree')} of freedom. The "
            f"chi-squared curve gives a p-value of {percent(test.from_the_curve)}."
            + " With so few rolls, trust the simulation more."
            * (expected < ENOUGH_EXPECTED)
        )
        if odd:
            gap = _rounded(abs(odd.times - odd.expected))
            panel.markdown(
                f"The {odd.face} is {gap} away from that count. "
                "Some face is always furthest away, so we looked at the furthest face of each "
                f"fair class too. In {odd.as_far:,} of the {CLASSES:,} it was at least as far."
            )


def _show_replay(rules: Rules, rolls: Rolls) -> None:
    st.header("Play Pig with these rolls", anchor=False)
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
        f"In the order they came, these rolls make {plural(len(turns), 'turn')} that average "
        f"**{ours.mean:.2f}**. With fair dice, the exact average is {exact.mean:.2f}.",
    )
    charts.show(*figures.turns(rolls, threshold, ours, exact))
    st.caption(
        "Each group's rolls follow the last group's." * (len(orders) > 1)
        + {1: "", 2: " Faces are taken in pairs."}.get(
            rules.dice, f" Faces are taken {rules.dice} at a time."
        )
    )
