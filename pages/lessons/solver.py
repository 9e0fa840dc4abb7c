"""How a computer solves Pig: guess every chance, improve the guesses, and repeat."""

import streamlit as st

from pages.ui import charts, maps, markup, waiting
from pages.ui.charts import Chart
from pages.ui.course import cells, tools
from pages.ui.course.lesson import Choice, Lesson, Quiz, Results, Script, Teaching, out_of_100
from pages.ui.course.work import Dial, Work
from pig_core import PigError, Rules, solve
from pig_core.solver import plain_sweeps, positions
from pig_core.studies.piglet import PIGLET, PLACES, as_fraction, simulated_start, steps
from pig_core.words import percent, plural

SWEEPS, CHECKS = 60, 10_000
START = PLACES[0]

TEACHING = Teaching(
    aims=[
        "Write the chance of winning in terms of the chances one move later.",
        "See repeated improvement settle on the answer to a circular problem.",
    ],
    standards=["7.SP.C.8", "HSS-MD.B.5"],
    wrong_ideas={
        "The computer must play out every possible game.": "How long can one game last? So how "
        "many games are there? And how many positions?",
        "It is a fair coin, so it is a fair game.": "If both players flip only heads, who wins?",
    },
    starter="Pairs play Piglet to 2 with a coin, ten times. Tally how often the starter wins.",
    extension="Students solve the worksheet's equation by algebra, or type in the Python and "
    "change the first guess.",
    periods={5: 5},
)


def script(_rules: Rules) -> Script:
    perfect = solve(PIGLET)
    start, last = perfect.win_chance(*START), as_fraction(perfect.win_chance(1, 1))
    return Script(
        question="This lesson starts with **Piglet**, a tiny Pig played with a coin, whichever "
        "rules you have chosen. Heads adds 1 to your turn total. Tails is a pig out. The first to "
        "bank 2 wins.",
        prediction=out_of_100(
            "Both players play perfectly. Out of 100 games, how many does the starter win?", start
        ),
        invitation="Piglet has just six positions. We don't know the chance of winning from any "
        "of them, so we guess a half for each. One **step** updates every guess, by looking one "
        "flip ahead.",
        answer=f"The starter wins **{as_fraction(start)}** of the time. That is {percent(start)}.",
        steps=[
            "If you flip, your chance is halfway between your chance after heads and after tails.",
            "After tails, or a hold, it is their turn. Your chance is then whatever is left over "
            "from theirs.",
            "Each step takes the better of flipping and holding. Sure wins spread back through "
            "the table, until nothing changes.",
        ],
        explain="The computer starts from guesses that are wrong. How does it end up with the "
        "right answer?",
        model_explanation="A win is known for certain. Each step mixes more of that certainty "
        "into every guess, so the first guess matters less and less.",
        check=Quiz(
            "How does the computer know when to stop?",
            [
                Choice(
                    "When it has played every possible game.",
                    False,
                    "It plays no games at all. A game can go on for ever, but there are only so "
                    "many positions.",
                ),
                Choice(
                    "When another step changes almost nothing.",
                    True,
                    "Yes! Then every chance agrees with the chances one flip later.",
                ),
                Choice(
                    "When every chance reaches 0 or 1.",
                    False,
                    "Those would be sure losses and sure wins. Most positions settle somewhere "
                    "between.",
                ),
            ],
        ),
        deeper="This method is called **value iteration**. Algebra works too, for a game this "
        "small. When both players have 1, heads wins and tails hands them the same position. So "
        f"*p* = ½ + ½ × (1 − *p*), which gives *p* = {last}. With thousands of positions, and a "
        "choice in each, stepping is far easier.",
        exercises={
            "Both players have 1, and every guess is a half. What is the mover's chance after one "
            "step?": f"½ × 1 + ½ × (1 − ½) = {as_fraction(steps(1)[-1][1, 1, 0])}",
            "And after two steps?": str(as_fraction(steps(2)[-1][1, 1, 0])),
            "Solve p = ½ + ½ × (1 − p) to find where it settles.": f"p = {last}",
        },
    )


def results(work: Work) -> Results:
    count = work.trials.count
    history = steps(count)
    path = {step: chances[START] for step, chances in enumerate(history)}
    traces = [charts.line(path, "The guess", charts.GAIN) | {"mode": "lines+markers"}]
    if work.revealed:
        traces.append(
            charts.exact(dict.fromkeys(range(max(count, 5) + 1), solve(PIGLET).win_chance(*START)))
        )
    guess = percent(history[-1][START])
    return Results(
        finding=f"After {plural(count, 'step')}, the guess for the starter is **{guess}**.",
        charts=[
            Chart(
                "The guess wobbles, then settles"
                if work.revealed
                else "Where is the starter's chance heading?",
                charts.figure(
                    traces,
                    charts.axis("Steps", range=[-0.3, max(count, 5) + 0.3], tickformat="d"),
                    charts.percent_axis("The starter's chance", range=[0.45, 0.7]),
                ),
            )
        ],
        columns=["step", *("me_{}_them_{}_turn_{}".format(*place) for place in PLACES)],
        rows=lambda: ([step, *chances.values()] for step, chances in enumerate(history)),
        python=tools.program(
            PIGLET,
            f"""
            chance = dict.fromkeys({PLACES}, 0.5)

            def better(me, them, total):
                heads = chance.get((me, them, total + 1), 1)  # not listed: you have won
                flip = (heads + 1 - chance[them, me, 0]) / 2
                return max(flip, 1 - chance[them, me + total, 0]) if total else flip

            for step in range({count}):
                chance = {{place: better(*place) for place in chance}}
            print(f"{{chance[0, 0, 0]:.1%}}")
            exact = pig.solve(rules).win_chance(0, 0, 0)  # where it is heading
            """,
        ),
        prints=guess,
    )


def experiment(work: Work) -> Results | None:
    count = work.trial_buttons("step").count
    left, right = st.columns(2, gap="medium")
    with left:
        history = steps(count)
        exact = (
            {place: as_fraction(solve(PIGLET).win_chance(*place)) for place in PLACES}
            if work.revealed
            else None
        )
        markup.show(
            "piglet",
            now=history[-1],
            before=history[-2] if count else None,
            exact=exact,
            count=count,
        )
    if not count:
        return None
    found = results(work)
    with right:
        charts.finding(found.finding)
        charts.show(*found.charts[0])
    return found


def evidence(work: Work) -> None:
    rules = work.rules
    st.markdown(
        f"As a check, the starter won {percent(simulated_start(CHECKS))} of "
        f"{CHECKS:,} simulated games of Piglet."
    )
    st.subheader("The same idea, on the full game", anchor=False)
    try:
        with waiting.spinner("Stepping through the full game…"):
            history, exact = plain_sweeps(rules, SWEEPS), solve(rules).win_chance(0, 0)
    except PigError as error:
        st.info(str(error))
        return
    st.markdown(
        f"With your rules there are **{positions(rules):,}** positions, so here each step looks a "
        "whole turn ahead. Slide, and watch what is known spread back from the goal."
    )
    step = work.number("sweeps", SWEEPS, 1).control(st.slider, "Steps on the full game", 1, SWEEPS)
    path = {number: float(chances[0, 0]) for number, chances in enumerate(history)}
    charts.side_by_side(
        Chart(
            f"Your chance as your turn begins, after {plural(step, 'step')}",
            maps.win_chances(history[step]),
        ),
        Chart(
            f"The starter's chance is heading for {percent(exact)}",
            charts.figure(
                [
                    charts.line(path, "The guess", charts.GAIN),
                    charts.exact(dict.fromkeys(path, exact)),
                ],
                charts.axis("Steps"),
                charts.percent_axis("The starter's chance", rangemode="normal"),
                shapes=[charts.upright(step, percent(path[step]))],
                height=400,
            ),
        ),
    )


LESSON = Lesson(
    "solver",
    __file__,
    "How a computer solves Pig",
    "⚙️",
    "Can wrong guesses lead to the right answer?",
    TEACHING,
    script,
    results,
    experiment,
    evidence,
    dial=Dial((1, 5), 20, uses_dice=False),
)

if __name__ == "__main__":
    cells.show(LESSON)
