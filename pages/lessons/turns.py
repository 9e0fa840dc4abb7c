"""What a turn is worth: its spread, its mean, and where gain and risk balance."""

import streamlit as st

from pages.ui import cells, charts, markup
from pages.ui.lesson import Choice, Lab, Lesson, NumberGuess, Quiz, Script
from pig_core import HoldAt, Rules, turn_distribution
from pig_core.distribution import Distribution, Estimate
from pig_core.simulation import watch_turns
from pig_core.thresholds import (
    balance_point,
    best_for_points,
    mean_turns,
    one_more_roll,
    turn_alone,
)
from pig_core.words import in_throws, listed, number, percent, plural

ENOUGH_FOR_AN_INTERVAL = 100  # turns


def _highest(rules: Rules) -> int:
    """The thresholds on offer reach far enough past the best to show the fall."""
    return min(max(rules.goal, 2 * balance_point(rules), 10), 5 * balance_point(rules) + 5)


def script(rules: Rules) -> Script:
    odds, best = rules.odds, best_for_points(rules)
    means = mean_turns(rules, _highest(rules))
    top, mean = best[0], means[best[0]]
    nothing = turn_distribution(turn_alone(rules), HoldAt(top))[0]
    chances = (
        f"You bank 0 in {percent(nothing)} of turns, and {top} or more in {percent(1 - nothing)}."
    )

    def verdict(guess: int) -> tuple[bool, str]:
        if guess in best:
            return True, "Spot on!"
        close = " Very nearly the best!" if means[guess] > 0.99 * mean else ""
        return (
            False,
            f"Holding at {guess} averages {means[guess]:.2f} points a turn.{close}",
        )

    return Script(
        question="Pick a number, your **threshold**. Roll until your turn total reaches it, then "
        "hold. A low threshold is safe but small. A high one is big but risky.",
        prediction=NumberGuess(
            "Which threshold banks the most points per turn, on average?",
            range(1, len(means) + 1),
            verdict,
        ),
        invitation="Play one turn, then thousands. Move the slider to hunt for the best average. "
        "Each turn starts from a score of 0, with no goal to stop it early.",
        answer=f"Holding at **{listed(best, 'or')}** banks the most: "
        f"**{mean:.2f} points a turn** on average.",
        steps=[
            f"**Gain.** One more roll adds {number(odds.mean_gain)} points on average, counting a "
            "pig out as 0. That never changes.",
            f"**Risk.** One more roll loses your turn total {in_throws(rules, odds.risk)} times. "
            "The more you have, the more that costs.",
            f"**They balance at {number(odds.balance)}.** Below that, rolling gains more than it "
            "risks. Above it, rolling risks more than it gains.",
        ],
        explain=f"Why is it a bad deal to roll again with {2 * top} points at stake?",
        check=Quiz(
            f"You hold at {top} for one turn. What are you most likely to bank?",
            [
                Choice(
                    f"About {number(mean)} points: the average.",
                    False,
                    f"That can never happen! The average is not a usual turn. {chances}",
                ),
                Choice("Nothing at all.", nothing >= 0.5, chances),
                Choice(f"{top} or more.", nothing <= 0.5, chances),
            ],
        ),
        deeper="The average over many turns is the **mean**, or **expected value**: each result "
        "times its chance, added up.\n\n"
        f"With a turn total of *t*, one more roll changes the mean by {odds.mean_gain} − "
        f"{odds.risk} × *t*. That is zero when *t* = {number(odds.balance)}."
        + (
            f" A roll from exactly {top} changes nothing on average, so {top} and {top + 1} tie."
            if len(best) > 1
            else ""
        )
        + (
            "\n\nIn this game a roll can wipe your score too. With points in the bank there is "
            "more to lose, so it pays to hold sooner."
            if odds.wipe
            else ""
        ),
    )


def experiment(lab: Lab) -> None:
    rules = turn_alone(lab.rules)
    chosen = lab.number("threshold", _highest(lab.rules), lab.guess or balance_point(rules))
    threshold = chosen.control(st.slider, "Hold at", 1, _highest(lab.rules))
    trials = lab.trial_buttons("turn")
    if not trials.count:
        return
    points, dice = watch_turns(rules, HoldAt(threshold), trials.count, trials.seed)
    result = f"Banked {points[-1]}" if points[-1] else "Pig out: banked 0"
    markup.show("latest", rules=rules, count=trials, throws=dice, before="Last turn:", after=result)

    mean, exact = Estimate.of_mean(points), turn_distribution(rules, HoldAt(threshold))
    chart, figures = st.columns([3, 1], gap="medium")
    with figures, st.container(horizontal=True, gap="xsmall"):
        st.metric("Simulated average", f"{mean.value:.2f}", width=150)
        if lab.revealed:
            st.metric("Exact average", f"{exact.mean:.2f}", width=150)
        trusted = trials.count >= ENOUGH_FOR_AN_INTERVAL and mean.high > mean.low
        st.caption(
            f"Simulated from {plural(trials.count, 'turn')}. "
            + (
                f"Give or take {mean.high - mean.value:.2f}."
                if trusted
                else "Too few to trust yet."
            )
        )
    with chart:
        traces = [charts.simulated_bars(Distribution.of(points)) | {"width": 0.8}]
        if lab.revealed:
            traces.append(charts.exact(exact, mode="markers"))
        charts.show(
            charts.figure(
                traces,
                charts.axis("Points banked in a turn", range=[-1, max(exact) + 1], tickformat="d"),
                charts.percent_axis("Share of turns"),
                shapes=[charts.upright(mean.value, "average")],
            ),
            f"Holding at {threshold} banks nothing in {percent(exact[0])} of turns"
            if lab.revealed
            else f"What does holding at {threshold} bank?",
        )


def evidence(lab: Lab) -> None:
    best, means = best_for_points(lab.rules), mean_turns(lab.rules, _highest(lab.rules))
    balance, gain = float(lab.rules.odds.balance), float(lab.rules.odds.mean_gain)
    gains, risks = one_more_roll(lab.rules, 2 * best[0])
    left, right = st.columns(2, gap="medium")
    with left:
        charts.show(
            charts.figure(
                [charts.exact(means, charts.POINTS)],
                charts.axis("Hold at"),
                charts.axis("Average points per turn", range=[0, 1.2 * means[best[0]]]),
                annotations=[charts.note(best[0], means[best[0]], f"{means[best[0]]:.2f}")],
            ),
            f"The average turn peaks at {listed(best)}",
        )
    with right:
        charts.show(
            charts.figure(
                [
                    charts.line(gains, "Gain", charts.GAIN, charts.POINTS),
                    charts.line(risks, "Risk", charts.RISK, charts.POINTS, dash="dash"),
                ],
                charts.axis("Turn total so far"),
                charts.axis("Average points from one more roll", rangemode="tozero"),
                annotations=[charts.note(balance, gain, number(balance))],
            ),
            f"Gain and risk balance at {number(balance)}",
        )


LESSON = Lesson(
    "turns",
    "What a turn is worth",
    "💰",
    "When should you stop rolling?",
    script,
    experiment,
    evidence,
)

if __name__ == "__main__":
    cells.show(LESSON)
