"""What the lesson says, to a student and to a teacher."""

from dataclasses import replace
from fractions import Fraction

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import (
    Choice,
    Exercise,
    NumberGuess,
    Quiz,
    Sheet,
    Teaching,
    Wording,
    WrongIdea,
)
from pages.lessons.kit.terms import NamedIdea
from pig_core import Rules
from pig_core.exact.expected_value import balance_by_score
from pig_core.table.examples import safe_throws
from pig_core.words import a_face, fraction, in_throws, number, out_of, percent, throws_and_fraction

JUST_ADD = WrongIdea(
    said="Two dice, so twice the chance: just add them.",
    reply="Find the double on your grid. How many times did you count it?",
)
ORDER_IGNORED = WrongIdea(
    said="A 2 and a 3 is the same throw as a 3 and a 2.",
    reply="Make one die red. Are they the same throw now?",
)
ONE_DIE = WrongIdea(
    said="It is the same chance as with one die.",
    reply="You have found the row. What about the second die?",
)
TEACHING = Teaching(
    aims=[
        "Set out the sample space of two dice as a grid of equally likely outcomes.",
        "Find a probability as a fraction, by counting outcomes without counting any twice.",
    ],
    skills=["two-things", "at-least-one"],
    standards=["7.SP.C.7", "7.SP.C.8", "HSS-MD.B.7"],
    wrong_ideas=[JUST_ADD, ORDER_IGNORED],
    starter="Hand each pair two dice of different colours. How many different throws can they "
    "list in two minutes?",
    extension="Switch the rules to Two-Dice Pig or Big Pig, and play. Students say how they "
    "changed their threshold, and why.",
)


def for_rules(rules: Rules) -> Wording:
    sides, bad, odds = rules.sides, rules.bust_face, rules.odds
    throws = sides**2
    count, balances = int(odds.risk * throws), balance_by_score(rules)
    other = max(face for face in range(1, sides + 1) if face != bad)
    new = 10 if sides != 10 else 8  # sides, for a question that the grid does not answer

    def verdict(guess: int) -> tuple[bool, str]:
        if guess == count:
            return True, "That is right!"
        if guess == 2 * sides:
            return False, f"So close! You may have counted double {bad} twice."
        return False, f"There are {count}. Follow the row and the column on the grid."

    return Wording(
        question=f"This lesson uses **two dice**. In **{rules.title}**, you pig out if you see "
        f"{a_face(bad)} on either die. Two dice can land in {throws} ways.",
        picture=questions.throws(rules, [(bad, other), *safe_throws(rules, 1), (other, bad)]),
        terms=[terms.PIG_OUT, terms.SIMULATED],
        prediction=NumberGuess(
            f"In how many of the {throws} ways do you see {a_face(bad)}?",
            range(throws + 1),
            verdict,
            {range(2 * sides, 2 * sides + 1): JUST_ADD, range(sides, sides + 1): ONE_DIE},
        ),
        answer=f"In {rules.title}, **{count} of the {throws}** throws pig out. The "
        f"probability is **{count}/{throws}**, or {percent(odds.risk)}.",
        steps=[
            f"One row has {a_face(bad)} on the first die. That is {sides} squares.",
            f"One column has {a_face(bad)} on the second die. That is {sides} squares too.",
            f"Double {bad} is in both. It is only one square, so count it once.",
        ],
        names=[
            NamedIdea(
                terms.OUTCOME,
                f"Each square is one outcome. “{bad} then {other}” and “{other} then {bad}” are "
                "two different outcomes.",
            ),
            NamedIdea(
                terms.SAMPLE_SPACE,
                f"The whole grid: {sides} × {sides} = **{throws}** outcomes, all equally likely.",
            ),
            NamedIdea(
                terms.PROBABILITY,
                "Count the outcomes that pig out, and divide by all the outcomes: "
                f"**{out_of(count, throws)}**.",
                on_scale=odds.risk,
            ),
        ],
        explain=f"A friend says: “One die is 1 in {sides}. So two dice are 2 in {sides}.” What did "
        "they miss?",
        starters=["My friend counted", "On the grid, I can see", "So the chance is"],
        model_explanation=f"My friend counted double {bad} twice. On the grid, I can see {count} "
        f"squares, not {2 * sides}. So the chance is {out_of(count, throws)}.",
        check=Quiz(
            f"Now try two dice with {new} sides each. How many throws show at least one 1?",
            [
                Choice(
                    str(2 * new),
                    False,
                    f"Nearly! The row has {new} and the column has {new}. But double 1 is in both.",
                    JUST_ADD,
                ),
                Choice(
                    str(new),
                    False,
                    "That is only the row. The second die can show a 1 as well.",
                    ONE_DIE,
                ),
                Choice(
                    str(2 * new - 1),
                    True,
                    f"Yes! {new} + {new} − 1. Double 1 counts once. The probability is "
                    f"{out_of(2 * new - 1, new**2)}.",
                ),
            ],
        ),
        sheet=Sheet(
            "Mark every square that pigs out. Count them. Then throw 1,000 times in the app.",
            [f"Dice that show {bad}", "Squares", "Throws that landed there"],
            {
                name: [squares, 1000 * squares / throws]
                for dice, name in enumerate(("Neither", "One", "Both"))
                for squares in [sum(faces.count(bad) == dice for faces in rules.throws)]
            },
            template="lessons/two_dice/paper_grid",
        ),
        retired_check=Quiz(
            f"In {rules.title}, double {bad} wipes your whole score. For the most points, what "
            "should you do as your score grows?",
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
        challenge="Add the two dice. Which total has the most squares? Does it come up most?",
        exit_ticket=Exercise(
            ask="Flip two coins. List all the outcomes. What is the probability of at least one "
            "head?",
            answer=f"HH, HT, TH and TT. It is {out_of(3, 4)}, since HH counts only once.",
        ),
        exercises=[
            Exercise(
                ask=f"How many of the {throws} outcomes are doubles? So what is the probability "
                "of a double?",
                answer=f"{out_of(sides, throws)}, which is {fraction(Fraction(sides, throws))}",
            ),
            Exercise(
                ask=f"In Big Pig, double {bad} is safe. What is the probability of a pig out?",
                answer=throws_and_fraction(rules, replace(rules, variant="big-pig").odds.risk),
            ),
            Exercise(
                ask=f"Three dice have {sides**3:,} outcomes, and {(sides - 1) ** 3:,} of them "
                f"have no {bad}. What is the probability of at least one {bad}?",
                answer=out_of(sides**3 - (sides - 1) ** 3, sides**3),
            ),
        ],
    )
