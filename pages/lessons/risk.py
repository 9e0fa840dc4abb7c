"""The risk: the chance of pigging out never changes, however the dice have fallen."""

from math import log10

import streamlit as st

from pages.ui import cells, charts, markup
from pages.ui.lesson import Choice, Lab, Lesson, Quiz, Script
from pig_core import Rules
from pig_core.distribution import Estimate
from pig_core.streaks import Run, first_long_shot, survival
from pig_core.words import in_throws, percent, pig_out_throw, plural

STREAK, LONGEST_STREAK, LONGEST_TURN, DICE_SHOWN = 5, 8, 15, 8
ZOOM_FROM = 10_000  # rolls, by which the results have settled enough for a closer look


def script(rules: Rules) -> Script:
    risk = rules.odds.risk
    chance, safe = in_throws(rules, risk), in_throws(rules, 1 - risk)
    dice = "A die has" if rules.dice == 1 else "Dice have"
    return Script(
        question=f"Roll {pig_out_throw(rules)} and you **pig out**: your turn total is lost. "
        f"Imagine that you have just rolled {STREAK} times in a row without pigging out.",
        prediction=Quiz(
            "How likely is a pig out on your next roll?",
            [
                Choice(
                    "More likely than usual. It is due!",
                    False,
                    f"Many people think so. But {dice.lower()} no memory, so nothing is ever due.",
                ),
                Choice("Just as likely as on my first roll.", True, f"Yes! {dice} no memory."),
                Choice(
                    "Less likely than usual. I am on a lucky streak!",
                    False,
                    f"Streaks do happen, but {dice.lower()} no memory. Luck does not carry on.",
                ),
            ],
        ),
        invitation="Roll a few times and watch. Then roll thousands. What settles down?",
        answer=f"The chance of a pig out is **{chance}** ({percent(risk)}) on every roll, "
        "whatever came before.",
        steps=[
            f"A roll can land in {len(rules.throws)} ways, all equally likely. The ways with "
            f"{pig_out_throw(rules)} pig out, and that is {chance}.",
            f"{dice} no memory. After {STREAK} safe rolls the same ways are still there, so the "
            "chance is the same.",
            f"But each roll is one more risk. The chance of a safe roll is {safe}. "
            "You survive 1 roll "
            f"{percent(survival(rules, 1))} of the time, 2 rolls {percent(survival(rules, 2))} "
            f"and {STREAK} rolls {percent(survival(rules, STREAK))}.",
        ],
        explain=f"A friend says: “I have had {STREAK} safe rolls, so a pig out is due.” "
        "What would you tell them?",
        check=Quiz(
            "So why is a long turn dangerous?",
            [
                Choice(
                    "The chance of a pig out grows with every roll.",
                    False,
                    f"Look at the streak chart again. The line is flat: {chance} after any streak.",
                ),
                Choice(
                    "It is not. Ten rolls are as safe as one.",
                    False,
                    f"Each roll is as safe as the last, but you must survive all ten. That happens "
                    f"{percent(survival(rules, 10))} of the time.",
                ),
                Choice(
                    "You take the same risk again and again, with more points at stake.",
                    True,
                    "Yes! What grows is the amount at stake, never the chance on one roll.",
                ),
            ],
        ),
        deeper="Rolls are **independent**: one tells you nothing about the next. So their chances "
        f"multiply, and the chance of surviving *n* rolls is ({1 - risk})ⁿ.\n\n"
        "The band and whiskers are 95% intervals. Made this way, they catch the exact chance about "
        "19 times in 20. It takes four times as many rolls to make them half as wide.",
    )


def experiment(lab: Lab) -> None:
    trials = lab.trial_buttons("roll")
    if not trials.count:
        return
    rules, risk = lab.rules, float(lab.rules.odds.risk)
    run = Run(rules, trials.count, trials.seed)
    share = Estimate.of_share(run.pig_outs, trials.count)
    markup.show(
        "latest",
        rules=rules,
        count=trials,
        throws=run.last(DICE_SHOWN),
        before="Latest:",
        after=f"{plural(run.pig_outs, 'pig out')} in {plural(trials.count, 'simulated roll')}: "
        f"{percent(share.value)}",
    )

    end = max(trials.count, 10)
    top = 1 if trials.count < ZOOM_FROM else min(1, 3 * risk)
    settling = charts.simulated_path(run.share_so_far())
    streaks = [charts.simulated_dots(run.risk_after_streak(LONGEST_STREAK))]
    if lab.revealed:
        settling.append(charts.exact({1: risk, end: risk}))
        streaks.append(charts.exact(dict.fromkeys(range(LONGEST_STREAK + 1), risk)))
    chance = in_throws(rules, rules.odds.risk)
    left, right = st.columns(2, gap="medium")
    with left:
        charts.show(
            charts.figure(
                settling,
                charts.axis(
                    "Rolls so far", type="log", dtick=1, tickformat=",", range=[0, log10(end) * 1.1]
                ),
                charts.percent_axis("Share that pigged out", range=[0, top]),
            ),
            f"The share settles toward {chance}" if lab.revealed else "How often do you pig out?",
        )
    with right:
        charts.show(
            charts.figure(
                streaks,
                charts.axis(
                    "Safe rolls in a row just before", dtick=1, range=[-0.5, LONGEST_STREAK + 0.5]
                ),
                charts.percent_axis("Next roll pigged out", range=[0, top]),
            ),
            "A streak changes nothing" if lab.revealed else "Does a streak change it?",
        )
    st.caption("The band and the whiskers show how unsure each result is. More rolls shrink them.")


def evidence(lab: Lab) -> None:
    rules, trials = lab.rules, lab.trials.get()
    longest = max(LONGEST_TURN, 2 * first_long_shot(rules))
    exact = {rolls: survival(rules, rolls) for rolls in range(1, longest + 1)}
    traces = [charts.exact(exact, mode="lines+markers")]
    if trials.count:
        traces.insert(
            0, charts.simulated_dots(Run(rules, trials.count, trials.seed).survived(longest))
        )
    charts.show(
        charts.figure(
            traces,
            charts.axis("Rolls in a turn"),
            charts.percent_axis("Chance of surviving them all"),
        ),
        f"Go for {plural(first_long_shot(rules), 'roll')}, and you pig out more often than not",
    )
    st.caption(f"The simulated dots come from the streaks in your {plural(trials.count, 'roll')}.")


LESSON = Lesson(
    "risk", "The risk", "⚡", "Can a pig out ever be due?", script, experiment, evidence
)

if __name__ == "__main__":
    cells.show(LESSON)
