"""Which threshold wins: whole games, where the best scorer need not be the best winner."""

from math import ceil

import streamlit as st

from pages.ui import charts, maps
from pages.ui.course import cells, slider
from pages.ui.course.lesson import Choice, Lesson, NumberGuess, Quiz, Results, Script, Teaching
from pages.ui.course.match_up import GAMES_FOR_A_SPREAD, WHEN, MatchUp
from pages.ui.course.work import DICE, Work
from pig_core import HoldAt, Rules
from pig_core.exact.thresholds import (
    best_of,
    good_turn,
    good_turns,
    match_ups,
    usual_threshold,
    win_curve,
    win_rate,
)
from pig_core.words import percent, shares

CLOSE_UP = 10  # thresholds either side of the best

TEACHING = Teaching(
    aims=[
        "Use simulation to estimate the chance of a complicated event.",
        "Compare strategies by the result that matters.",
    ],
    standards=["7.SP.C.8", "HSS-MD.B.7"],
    wrong_ideas={
        "The most points per turn must win the most games.": "How many good turns does each "
        "threshold need to reach the goal?",
        "It is all luck, so the "
        "threshold makes no difference.": "Slide to a very low threshold. Is that bad luck?",
    },
    starter="Students open Play, and take on Robot at a threshold of their choice. Ask who found "
    "one that is hard to beat.",
    extension="Change the opponent's threshold, or who starts. Does the best threshold move? Then "
    "try another goal.",
    periods={1: 1, 3: 2, 5: 3},
)


def _why(rules: Rules, best: int) -> str:
    """What the winning threshold has over the best scorer."""
    usual = usual_threshold(rules)
    turns, usual_turns = good_turns(rules, best), good_turns(rules, usual)
    if best == rules.goal:
        return "With these rules, it is best to go all the way to the goal in one turn."
    if best == usual:
        return (
            f"Here the best scorer, {usual}, fits the goal well enough to be the best winner too."
        )
    if best < usual:
        reason = (
            "protects a score that could be wiped" if rules.odds.wipe else "fits the goal better"
        )
        return f"Holding at {best} banks less per turn, but it pigs out less often, and {reason}."
    if turns < usual_turns:
        return (
            f"A good turn at {best} banks about {good_turn(rules, best):.0f}, and "
            f"{turns} like that {'reaches' if turns == 1 else 'reach'} {rules.goal}. At {usual} it "
            f"banks about {good_turn(rules, usual):.0f}, so you need {usual_turns}."
        )
    return f"Holding at {best} makes each good turn bigger, so it saves a whole turn more often."


def script(rules: Rules) -> Script:
    usual, goal = usual_threshold(rules), rules.goal
    match_ups(rules)  # if the goal is too high, this gives the real reason
    rates = win_curve(rules, HoldAt(usual))
    best = best_of(rates)
    top = usual if usual in best else best[0]
    first = win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
    outcome = (
        f"Holding at {top} beats holding at {usual} in {percent(rates[top])} of games."
        if top != usual
        else f"With these rules no threshold beats {usual}, but it took whole games to find that "
        "out."
    )

    def verdict(guess: int) -> tuple[bool, str]:
        if guess in best:
            return True, "Spot on!"
        return False, f"Holding at {guess} wins {percent(rates[guess])} of games."

    return Script(
        question=f"Pig is a race to {goal}. Suppose that your opponent holds as soon as their "
        f"turn total reaches {usual}: that is their **threshold**.",
        prediction=NumberGuess(
            "Which threshold wins the most games against them?", range(1, goal + 1), verdict
        ),
        invitation="Slide your threshold. Each dot is a set of simulated games: add more to be "
        "surer.",
        answer=f"Against an opponent who holds at {usual}, holding at **{top}** wins most: "
        f"**{percent(rates[top])}** of games, taking turns to start.",
        steps=[
            f"To win, you must reach {goal} before your opponent. Points past the goal are wasted.",
            _why(rules, top),
            "Banking part of the way would cost you a whole extra turn."
            if top == goal
            else "The curve can be bumpy. It rises where a slightly bigger threshold saves a whole "
            "turn, and dips where it only adds risk.",
        ],
        explain="Why might the threshold that scores most per turn not be the one that wins most?",
        model_explanation=f"The game is won by reaching {goal} in few turns. A threshold that "
        "fits the goal can save a whole turn, which can be worth more than a slightly better "
        "average.",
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
                    "With most rules it matters. Here the best threshold wins "
                    f"{percent(rates[top])} and "
                    f"the worst wins {percent(min(rates.values()))}.",
                ),
            ],
        ),
        deeper="The exact curve uses no dice. For each threshold, work out the chance of needing "
        "exactly 1, 2, 3, … turns to reach the goal. The player who starts wins whenever they "
        "need **no more** turns than the other, so add up the chances of all those pairs.\n\n"
        f"That “no more” is the starter's edge: they win the ties. When both hold at {usual}, it "
        f"is worth {' against '.join(shares([first, 1 - first]))}.\n\n"
        "The whiskers are 95% intervals, so about 1 dot in 20 should miss the curve.",
        exercises={
            f"How many good turns of exactly {top} points does it take to reach {goal}?": str(
                ceil(goal / top)
            ),
            f"Use the slider. How often does holding at {max(usual // 2, 1)} beat holding at "
            f"{usual}?": percent(rates[max(usual // 2, 1)]),
            f"Both players hold at {usual}. In 1,000 "
            "games, about how many does the starter win?": f"About {1000 * first:.0f}",
        },
    )


def results(work: Work) -> Results:
    return MatchUp(work).results()


def experiment(work: Work) -> Results | None:
    main, side = st.columns([5, 2], gap="medium")
    match_up = MatchUp(work)
    with side:
        trials = work.trial_buttons("game")
        about_dots = st.empty()
        match_up.controls()
        with st.container():  # for progress bars, which must not shift the slider
            stops, found = match_up.stops(), match_up.results()
    with main:
        slider.show("Hold at", match_up.mine, match_up.slide_to, stops, "curve")
        charts.show(*found.charts[0], key="curve")
    if not trials.count:
        return None
    about_dots.caption(f"{found.finding} Whiskers show how unsure each dot is.")
    return found


def evidence(work: Work) -> None:
    rules, usual = work.rules, usual_threshold(work.rules)
    rates, table = win_curve(rules, HoldAt(usual)), match_ups(rules)
    best, start = best_of(rates)[0], MatchUp(work).start.get()
    near = {one: chance for one, chance in rates.items() if abs(one - best) <= CLOSE_UP}
    charts.show(
        f"A close look at the top of the curve, against holding at {usual}",
        charts.figure(
            [charts.exact(near, mode="lines+markers")],
            charts.axis("You hold at", tickformat="d"),
            charts.percent_axis("Games you win", rangemode="normal"),
            shapes=[charts.even_chance()],
            annotations=[charts.note(best, rates[best], f"{best}: {percent(rates[best])}")],
        ),
    )

    left, right = st.columns(2, gap="medium")
    with left:
        charts.show("Every match-up at once", maps.match_ups(table.chances(start)))
        st.caption(
            f"Pink squares favour you, and blue ones your opponent ({WHEN[start]})."
            + (" Blank squares are games too long to follow." if table.has_gaps else "")
        )
    with right:
        first = win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
        charts.show(
            "Going first is an advantage",
            charts.figure(
                [charts.exact(table.first_player())],
                charts.axis("Both players hold at"),
                charts.percent_axis("Games the starter wins", rangemode="normal"),
                shapes=[charts.even_chance()],
                annotations=[charts.note(usual, first, percent(first))],
                height=400,
            ),
        )
        st.caption(f"When both players hold at {usual}, the one who starts wins {percent(first)}.")


LESSON = Lesson(
    "thresholds",
    __file__,
    "Which threshold wins",
    "🏁",
    "Slide, and watch your win rate change.",
    TEACHING,
    script,
    results,
    experiment,
    evidence,
    dial=DICE._replace(opening=GAMES_FOR_A_SPREAD),  # so that the slider has something to show
    follows=lambda work: MatchUp(work).start.get(),
)

if __name__ == "__main__":
    cells.show(LESSON)
