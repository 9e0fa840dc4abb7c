"""What the lesson says, to a student and to a teacher."""

from dataclasses import replace

from pages.lessons.kit.lesson import (
    Choice,
    Exercise,
    NumberGuess,
    Quiz,
    Teaching,
    Wording,
    WrongIdea,
)
from pig_core import Rules
from pig_core.exact.expected_value import balance_by_score
from pig_core.words import a_face, in_throws, number, percent

TEACHING = Teaching(
    aims=[
        "List the outcomes of two dice in a table, and count an event without counting twice.",
        "Compare games by their risk and their expected value.",
    ],
    standards=["7.SP.C.7", "7.SP.C.8", "HSS-MD.B.7"],
    wrong_ideas=[
        WrongIdea(
            said="Two dice, so twice the chance: just add them.",
            reply="Find the double on your grid. How many times did you count it?",
        ),
        WrongIdea(
            said="A 2 and a 3 is the same throw as a 3 and a 2.",
            reply="Make one die red. Are they the same throw now?",
        ),
    ],
    starter="Hand each pair two dice of different colours. How many different throws can they "
    "list in two minutes?",
    extension="Switch the rules to Two-Dice Pig or Big Pig, and play. Students say how they "
    "changed their threshold, and why.",
    periods={5: 2},
)


def two_dice_rules(rules: Rules) -> Rules:
    """This lesson is about Two-Dice Pig, with the house rules in force."""
    return replace(rules, variant="two-dice")


def for_rules(rules: Rules) -> Wording:
    rules = two_dice_rules(rules)
    sides, bad, odds = rules.sides, rules.bust_face, rules.odds
    throws = sides**2
    count, balances = int(odds.risk * throws), balance_by_score(rules)

    def verdict(guess: int) -> tuple[bool, str]:
        if guess == count:
            return True, "Spot on!"
        if guess == 2 * sides:
            return False, f"So close! That counts double {bad} twice, once for each die."
        return False, f"There are {count}. Follow the row and the column on the grid."

    return Wording(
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
        exercises=[
            Exercise(ask=f"How many of the {throws} throws are doubles?", answer=str(sides)),
            Exercise(
                ask=f"In Big Pig, double {bad} is safe. What is the chance of a pig out?",
                answer=in_throws(rules, replace(rules, variant="big-pig").odds.risk),
            ),
            Exercise(
                ask="With three dice, how many of the "
                f"{sides**3:,} throws would show at least one {bad}?",
                answer=f"{sides**3:,} − {(sides - 1) ** 3:,} = {sides**3 - (sides - 1) ** 3:,}",
            ),
        ],
    )
