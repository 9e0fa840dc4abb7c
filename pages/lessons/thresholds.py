"""Which threshold wins: whole games, where the best scorer need not be the best winner."""

from math import ceil
from typing import Literal

import streamlit as st

from pages.ui import cells, charts, slider
from pages.ui.lesson import Choice, Lab, Lesson, NumberGuess, Quiz, Script, Trials
from pages.ui.progress import each
from pages.ui.saved import Kept
from pig_core import HoldAt, Rules
from pig_core.distribution import Estimate
from pig_core.opponents import LADDER
from pig_core.strategies import Strategy
from pig_core.thresholds import (
    Start,
    best_for_wins,
    games_in_budget,
    match_ups,
    simulated_win_rate,
    usual_threshold,
    win_rate,
)
from pig_core.words import percent, plural

A_THRESHOLD = "threshold"
OPPONENTS = {A_THRESHOLD: "A threshold"} | {
    key: f"{one.icon} {one.name}" for key, one in LADDER.items()
}
STARTS = {"turns": "Take turns", "me": "You", "them": "Opponent"}
WHEN = {"turns": "taking turns to start", "me": "when you start", "them": "when they start"}
SPREAD = (0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4)  # simulated thresholds, as multiples of the usual
CLOSE_UP = 10  # thresholds either side of the best


def _curve(rules: Rules, opponent: Strategy, start: Start) -> dict[int, float]:
    thresholds = each(range(1, rules.goal + 1), "Working out every threshold…")
    return {mine: win_rate(rules, HoldAt(mine), opponent, start) for mine in thresholds}


def script(rules: Rules) -> Script:
    usual, goal = usual_threshold(rules), rules.goal
    curve = _curve(rules, HoldAt(usual), "turns")
    best = best_for_wins(curve)
    top, differs = best[0], usual not in best
    first = win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
    outcome = (
        f"Holding at {top} beats holding at {usual} in {percent(curve[top])} of games."
        if differs
        else f"With these rules no threshold beats {usual}, but that took whole games to find out."
    )

    def verdict(guess: int) -> tuple[bool, str]:
        if guess in best:
            return True, "Spot on!"
        return (
            False,
            f"Holding at {guess} wins {percent(curve[guess])} of games.",
        )

    return Script(
        question=f"Pig is a race to {goal}. Your opponent always holds at {usual}.",
        prediction=NumberGuess(
            "Which threshold wins the most games against them?", range(1, goal + 1), verdict
        ),
        invitation="Slide your threshold, and play games to test it.",
        answer=f"Against an opponent who holds at {usual}, holding at **{top}** wins most: "
        f"**{percent(curve[top])}** of games, taking turns to start.",
        steps=[
            f"To win, you must reach {goal} before your opponent. Points past the goal are wasted.",
            f"Holding at {top} gets there in {plural(ceil(goal / top), 'good turn')} at most. "
            + (
                f"Holding at {usual} can take {ceil(goal / usual)}."
                if ceil(goal / usual) != ceil(goal / top)
                else "Aiming higher means more pig outs along the way."
            ),
            "That can make the curve bumpy. It rises where a slightly bigger threshold saves a "
            "whole turn, and dips where it only adds risk.",
        ],
        explain="How could a threshold score fewer points per turn, and still win more games?",
        check=Quiz(
            "Does the most points per turn always mean the most wins?",
            [
                Choice(
                    "Yes. More points must mean more wins.",
                    False,
                    f"What counts is reaching {goal} first. {outcome}",
                ),
                Choice(
                    "No. What counts is reaching the goal in fewer turns.", True, f"Yes! {outcome}"
                ),
                Choice(
                    "No. Pig is all luck, so the threshold does not matter.",
                    False,
                    f"Luck decides a lot, but choices count. Here the best threshold wins "
                    f"{percent(curve[top])} and the worst wins {percent(min(curve.values()))}.",
                ),
            ],
        ),
        deeper="The exact curve uses no dice. For each threshold, work out the chance of needing "
        "exactly 1, 2, 3, … turns to reach the goal. The player who starts wins whenever they need "
        "**no more** turns than the other, so add up the chances of all those pairs.\n\n"
        f"That “no more” is the starter's edge: they win the ties. When both hold at {usual}, it "
        f"is worth {percent(first)} against {percent(1 - first)}.\n\n"
        "The whiskers are 95% intervals, so about 1 dot in 20 should miss the curve.",
    )


def _match_up(lab: Lab) -> tuple[Strategy, Start]:
    """The controls for the opponent and the start."""
    rules = lab.rules
    against = lab.kept("opponent", Literal[tuple(OPPONENTS)], A_THRESHOLD)
    key = against.control(
        st.selectbox, "Play against", OPPONENTS, format_func=OPPONENTS.__getitem__
    )
    opponent: Strategy
    if key in LADDER:
        computer = LADDER[key].computer(rules)
        opponent = computer.strategy
        st.caption(computer.habit)
    else:
        theirs = lab.number("theirs", rules.goal, usual_threshold(rules))
        opponent = HoldAt(theirs.control(st.slider, "Opponent holds at", 1, rules.goal))
    start = _start(lab)
    start.control(st.radio, "Who starts", STARTS, format_func=STARTS.__getitem__)
    return opponent, start.get()


def _start(lab: Lab) -> Kept[Start]:
    return lab.kept("start", Start, "turns")


def _simulate(
    rules: Rules, mine: int, opponent: Strategy, start: Start, trials: Trials
) -> dict[int, tuple[Estimate, int]]:
    """Each simulated threshold's win rate, and the number of games behind it."""
    spread = {min(max(round(usual_threshold(rules) * times), 1), rules.goal) for times in SPREAD}
    return {
        one: (simulated_win_rate(rules, one, opponent, start, games, trials.seed), games)
        for one in each(sorted(spread | {mine}), "Playing the games…")
        if (games := min(trials.count, games_in_budget(rules, one, opponent)))
    }


def _stop(exact: float | None, played: tuple[Estimate, int] | None, start: Start) -> slider.Stop:
    when = WHEN[start]
    if exact is not None:
        return slider.Stop(percent(exact), f"is your exact win rate, {when}", exact)
    if played:
        rate, games = played
        caption = f"won, in {plural(games, 'simulated game')}, {when}"
        return slider.Stop(percent(rate.value), caption, None)
    return slider.Stop("?", "Play games at this threshold to find your win rate", None)


def experiment(lab: Lab) -> None:
    rules = lab.rules
    mine = lab.number("threshold", rules.goal, lab.guess or usual_threshold(rules))
    main, side = st.columns([5, 2], gap="medium")
    with side:
        trials = lab.trial_buttons("game")
        about_dots = st.empty()
        opponent, start = _match_up(lab)
        curve = _curve(rules, opponent, start) if lab.revealed else {}
        played = _simulate(rules, mine.get(), opponent, start, trials)
    with main:
        stops = [_stop(curve.get(one), played.get(one), start) for one in range(1, rules.goal + 1)]
        slider.show("Hold at", mine, stops, "curve")
        _chart(rules, mine.get(), curve, {one: rate for one, (rate, _) in played.items()})
    if trials.count:
        short = mine.get() not in played or any(n < trials.count for _, n in played.values())
        about_dots.caption(
            f"Each dot is {plural(trials.count, 'simulated game')}. Whiskers show how unsure it is."
            + (" Where games run very long, fewer are played, or none." if short else "")
        )


def _chart(rules: Rules, mine: int, curve: dict[int, float], rates: dict[int, Estimate]) -> None:
    top = min(1, max(0.55, *curve.values(), *(rate.high for rate in rates.values()), 0) + 0.05)
    traces = [
        charts.simulated_dots(rates),
        charts.exact(curve),
        charts.pointer(mine, curve.get(mine), top),
    ]
    charts.show(
        charts.figure(
            traces,
            charts.axis("You hold at", range=[0, rules.goal + 1]),
            charts.percent_axis("Games you win", range=[0, top]),
            shapes=[charts.even_chance()],
            height=290,
        ),
        f"Against this opponent, holding at {best_for_wins(curve)[0]} wins most"
        if curve
        else "Which threshold wins most?",
        key="curve",
    )


def evidence(lab: Lab) -> None:
    rules, usual = lab.rules, usual_threshold(lab.rules)
    curve = _curve(rules, HoldAt(usual), "turns")
    best = best_for_wins(curve)[0]
    near = {one: chance for one, chance in curve.items() if abs(one - best) <= CLOSE_UP}
    charts.show(
        charts.figure(
            [charts.exact(near, mode="lines+markers")],
            charts.axis("You hold at"),
            charts.percent_axis("Games you win", rangemode="normal"),
            shapes=[charts.even_chance()],
            annotations=[charts.note(best, curve[best], f"{best}: {percent(curve[best])}")],
        ),
        f"A close look at the top of the curve, against holding at {usual}",
    )

    left, right = st.columns(2, gap="medium")
    with left:
        start = _start(lab).get()
        charts.show(charts.heat_map(match_ups(rules).chances(start)), "Every match-up at once")
        st.caption(
            f"Pink squares favour you, and blue ones your opponent ({WHEN[start]})."
            + (" Blank squares are games too long to follow." if match_ups(rules).has_gaps else "")
        )
    with right:
        first = win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
        charts.show(
            charts.figure(
                [charts.exact(match_ups(rules).first_player())],
                charts.axis("Both players hold at"),
                charts.percent_axis("Games the starter wins", rangemode="normal"),
                shapes=[charts.even_chance()],
                annotations=[charts.note(usual, first, percent(first))],
                height=400,
            ),
            "Going first is an advantage",
        )
        st.caption(f"When both players hold at {usual}, the one who starts wins {percent(first)}.")


LESSON = Lesson(
    "thresholds",
    "Which threshold wins",
    "🏁",
    "Slide your threshold, and watch your win rate change.",
    script,
    experiment,
    evidence,
)

if __name__ == "__main__":
    cells.show(LESSON)
