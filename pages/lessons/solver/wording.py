"""What the lesson says, to a student and to a teacher."""

from pages.lessons.kit.lesson import (
    Choice,
    Exercise,
    Quiz,
    Teaching,
    Wording,
    WrongIdea,
    out_of_100,
)
from pig_core import Rules, solve
from pig_core.studies.piglet import PIGLET, PLACES, as_fraction, steps
from pig_core.words import percent

START = PLACES[0]
TEACHING = Teaching(
    aims=[
        "Write the chance of winning in terms of the chances one move later.",
        "See repeated improvement settle on the answer to a circular problem.",
    ],
    standards=["7.SP.C.8", "HSS-MD.B.5"],
    wrong_ideas=[
        WrongIdea(
            said="The computer must play out every possible game.",
            reply="How long can one game last? So how "
            "many games are there? And how many positions?",
        ),
        WrongIdea(
            said="It is a fair coin, so it is a fair game.",
            reply="If both players flip only heads, who wins?",
        ),
    ],
    starter="Pairs play Piglet to 2 with a coin, ten times. Tally how often the starter wins.",
    extension="Students solve the worksheet's equation by algebra, or type in the Python and "
    "change the first guess.",
    periods={5: 5},
)


def for_rules(_rules: Rules) -> Wording:
    perfect = solve(PIGLET)
    start, last = perfect.win_chance(*START), as_fraction(perfect.win_chance(1, 1))
    return Wording(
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
        exercises=[
            Exercise(
                ask="Both players have 1, and every guess is a half. What is the mover's chance "
                "after one step?",
                answer=f"½ × 1 + ½ × (1 − ½) = {as_fraction(steps(1)[-1][1, 1, 0])}",
            ),
            Exercise(ask="And after two steps?", answer=str(as_fraction(steps(2)[-1][1, 1, 0]))),
            Exercise(
                ask="Solve p = ½ + ½ × (1 − p) to find where it settles.", answer=f"p = {last}"
            ),
        ],
    )
