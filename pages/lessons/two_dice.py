"""Two dice: counting throws on a grid, and what the two-dice games change."""

from dataclasses import replace

import streamlit as st

from pages.ui import charts, markup
from pages.ui.course import cells, grid, rolling
from pages.ui.course.lesson import Choice, Lesson, NumberGuess, Quiz, Results, Script, Teaching
from pages.ui.course.work import Work
from pig_core import Rules
from pig_core.exact.thresholds import balance_by_score, balance_point, best_for_points, mean_turns
from pig_core.rules import VARIANTS
from pig_core.words import a_face, in_throws, number, percent, span

TEACHING = Teaching(
    aims=[
        "List the outcomes of two dice in a table, and count an event without counting twice.",
        "Compare games by their risk and their expected value.",
    ],
    standards=["7.SP.C.7", "7.SP.C.8", "HSS-MD.B.7"],
    wrong_ideas={
        "Two dice, so twice the chance: just add them.": "Find the double on your grid. How many "
        "times did you count it?",
        "A 2 and a 3 is the same throw as a 3 and a 2.": "Make one die red. Are they the same "
        "throw now?",
    },
    starter="Hand each pair two dice of different colours. How many different throws can they "
    "list in two minutes?",
    extension="Switch the rules to Two-Dice Pig or Big Pig, and play. Students say how they "
    "changed their threshold, and why.",
    periods={5: 2},
)


def _game(rules: Rules) -> Rules:
    """This lesson is about Two-Dice Pig, with the house rules in force."""
    return replace(rules, variant="two-dice")


def script(rules: Rules) -> Script:
    rules = _game(rules)
    sides, bad, odds = rules.sides, rules.bust_face, rules.odds
    throws = sides**2
    count, balances = int(odds.risk * throws), balance_by_score(rules)

    def verdict(guess: int) -> tuple[bool, str]:
        if guess == count:
            return True, "Spot on!"
        if guess == 2 * sides:
            return False, f"So close! That counts double {bad} twice, once for each die."
        return False, f"There are {count}. Follow the row and the column on the grid."

    return Script(
        question="This lesson is about **Two-Dice Pig**, whichever game you have chosen. You "
        f"throw two dice, and pig out if either shows {a_face(bad)}. They can land in {throws} "
        "ways.",
        prediction=NumberGuess(
            f"How many of the {throws} throws show at least one {bad}?", range(throws + 1), verdict
        ),
        invitation="Each square is one throw. Mark every throw that pigs out. Then throw the dice "
        "to check.",
        answer=f"**{count} of the {throws}** throws pig out. That is {percent(odds.risk)}.",
        steps=[
            f"One whole row has {a_face(bad)} on the first die. That is {sides} throws.",
            f"One whole column has {a_face(bad)} on the second die. That is {sides} as well.",
            f"Double {bad} is in both, but it is only one throw. So there are {sides} + {sides} − "
            f"1 = {count}.",
        ],
        explain=f"Someone says: “Each die has a 1 in {sides} chance, so two dice have 2 in "
        f"{sides}.” What did they miss?",
        model_explanation=f"Adding counts double {bad} twice. The grid has {count} such throws, "
        f"not {2 * sides}.",
        check=Quiz(
            f"Double {bad} wipes your whole score. For the most points, what should you do as "
            "your score grows?",
            [
                Choice(
                    "Hold sooner.",
                    True,
                    f"Yes! There is more to lose. Gain and risk balance at {number(balances[0])} "
                    f"with no score, and at {number(balances[rules.goal - 1])} with a score of "
                    f"{rules.goal - 1}.",
                ),
                Choice(
                    "Hold later.",
                    False,
                    "The gain from a roll stays the same, but a wipe costs more. So the risk "
                    "catches up sooner.",
                ),
                Choice(
                    "Change nothing. The chance is always the same.",
                    False,
                    f"The chance does stay at {in_throws(rules, odds.wipe)}. But what it would "
                    "cost you keeps growing.",
                ),
            ],
        ),
        deeper="It is often easier to count the **complement**. A throw is safe when both dice "
        f"are safe: {sides - 1} × {sides - 1} = {(sides - 1) ** 2} ways. The other {count} pig "
        f"out.\n\nWith a score of *s*, gain and risk balance at a turn total of ({odds.mean_gain} "
        f"− {odds.wipe} × *s*) ÷ ({odds.risk}).",
        exercises={
            f"How many of the {throws} throws are doubles?": str(sides),
            f"In Big Pig, double {bad} is safe. What is the chance of a pig out?": in_throws(
                rules, replace(rules, variant="big-pig").odds.risk
            ),
            "With three dice, how many of the "
            f"{sides**3:,} throws would show at least one {bad}?": f"{sides**3:,} − "
            f"{(sides - 1) ** 3:,} = {sides**3 - (sides - 1) ** 3:,}",
        },
    )


def results(work: Work) -> Results:
    return rolling.results(work, work.rules)


def experiment(work: Work) -> Results | None:
    rules, found = work.rules, None
    left, right = st.columns([2, 3] if rules.sides <= 8 else 2, gap="medium")
    with left:
        grid.show(work, rules)
    with right:
        if work.trial_buttons("roll").count:
            found = results(work)
            rolling.show(work, rules, found)
    return found


def evidence(work: Work) -> None:
    family = [replace(work.rules, variant=variant) for variant in VARIANTS]
    left, right = st.columns(2, gap="medium")
    with left:
        bad, bonus = work.rules.bust_face, family[-1].effect(*[work.rules.bust_face] * 2).gain
        st.markdown(
            f"**The three games, side by side.** In Two-Dice Pig, double {bad} wipes your whole "
            f"score. In Big Pig it adds {bonus} instead, and other doubles count twice."
        )
        markup.show(
            "family",
            rows=[
                (
                    one.title,
                    f"{in_throws(one, one.odds.risk)} ({percent(one.odds.risk)})",
                    span(best_for_points(one)),
                    f"{mean_turns(one, balance_point(one))[balance_point(one)]:.2f}",
                )
                for one in family
            ],
        )
        st.caption(
            "The best threshold is the one that banks most per turn, from a score of 0 and with "
            "no goal in the way. The "
            "average turn is at that threshold."
        )
    with right:
        looks = zip(
            family, (charts.GAIN, charts.RISK, charts.GUIDE), ("dot", "solid", "dash"), strict=False
        )
        charts.show(
            "A score that can be wiped changes the balance",
            charts.figure(
                [
                    charts.line(balance_by_score(one), one.title, colour, charts.POINTS, dash=dash)
                    for one, colour, dash in looks
                ],
                charts.axis("Your score"),
                charts.axis("Where gain and risk balance", rangemode="tozero"),
            ),
        )


LESSON = Lesson(
    "two-dice",
    __file__,
    "Two dice",
    "🎲",
    "Is it twice the risk?",
    TEACHING,
    script,
    results,
    experiment,
    evidence,
    about=_game,
    paper="paper_grid",
)

if __name__ == "__main__":
    cells.show(LESSON)
