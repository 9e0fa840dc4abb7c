"""What the lesson says, to a student and to a teacher."""

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Sheet, Teaching, Wording, WrongIdea
from pages.lessons.kit.terms import NamedIdea
from pages.ui.components.stage import Picture
from pig_core import Rules, solve
from pig_core.studies.piglet import PIGLET, PLACES, as_fraction, steps
from pig_core.words import percent

START = PLACES[0]
PLAYS_EVERY_GAME = WrongIdea(
    said="The computer must play out every possible game.",
    reply="How long can one game last? So how many games are there? And how many positions?",
)
FAIR_COIN = WrongIdea(
    said="It is a fair coin, so it is a fair game.",
    reply="If both players flip only heads, who wins?",
)
ENDS_CERTAIN = WrongIdea(
    said="Once it is solved, you know who will win.",
    reply="Both have 1 point, and both play perfectly. Who wins? What decides it?",
)
TEACHING = Teaching(
    aims=[
        "Write a probability of winning in terms of those one move later, as a tree does.",
        "See repeated improvement settle on the answer to a circular problem.",
    ],
    skills=["tree"],
    standards=["7.SP.C.8", "HSS-MD.B.5"],
    wrong_ideas=[PLAYS_EVERY_GAME, FAIR_COIN],
    starter="Pairs play Piglet to 2 with a coin, ten times. Tally how often the starter wins.",
    extension="Students solve the worksheet's equation by algebra, or type in the Python and "
    "change the first guess.",
)


def for_rules(_rules: Rules) -> Wording:
    perfect = solve(PIGLET)
    start, last = perfect.win_chance(*START), as_fraction(perfect.win_chance(1, 1))
    exactly = as_fraction(start)
    return Wording(
        question="**Piglet** is a tiny Pig, played with a coin. Heads adds 1 point. Tails is a "
        "pig out. The first to 2 points wins. Both players play perfectly.",
        picture=Picture("solver/coin", {}, "Heads adds 1 point. Tails is a pig out.", (190, 170)),
        terms=[terms.PIG_OUT, terms.POSITION],
        prediction=questions.out_of_100(
            "In 100 games, how many does the player who starts win?",
            start,
            {range(48, 53): FAIR_COIN},
        ),
        answer=f"The starter wins {exactly.numerator} games in {exactly.denominator}. The "
        f"probability is **{exactly}**, or {percent(start)}.",
        steps=[
            "One thing is sure: 2 points is a win. That is 100%.",
            "Each box is a position. Its new guess is in the middle of heads and tails.",
            "The 100% moves back along the arrows. In the end, nothing changes any more.",
        ],
        names=[
            NamedIdea(
                terms.TREE_DIAGRAM,
                "Each box is a tiny tree, with a branch for heads and one for tails. Multiply "
                "along them, and add: 1/2 × 1 + 1/2 × 1/2 = "
                f"**{as_fraction(steps(1)[-1][1, 1, 0])}**.",
            ),
            NamedIdea(
                terms.THEORETICAL,
                f"The computer found **{exactly}** without flipping a single coin.",
                on_scale=exactly,
            ),
        ],
        explain="The computer starts with wrong guesses. How does it find the right answer?",
        starters=["One thing is sure:", "In each step,", "After many steps,"],
        model_explanation="One thing is sure: a win is 100%. In each step, a little more of that "
        "flows into every box. After many steps, the first guesses do not matter.",
        check=Quiz(
            "How does the computer know when to stop?",
            [
                Choice(
                    "When it has played every possible game.",
                    False,
                    "It plays no games at all. It only works on the six boxes.",
                    PLAYS_EVERY_GAME,
                ),
                Choice(
                    "When another step changes almost nothing.",
                    True,
                    "Yes! Then every box agrees with the boxes that it points to.",
                ),
                Choice(
                    "When every chance is 0% or 100%.",
                    False,
                    "Look at the boxes after 20 steps. They all stop somewhere between.",
                    ENDS_CERTAIN,
                ),
            ],
        ),
        sheet=Sheet(
            "Work out the first step, and then take one at a time. Write down two of the guesses, "
            "as percentages.",
            ["Steps", "You 1, them 1", "You 0, them 0: the start"],
            {
                str(step): [100 * chances[1, 1, 0], 100 * chances[START]]
                for step, chances in enumerate(steps(5))
            },
        ),
        deeper="This method is called **value iteration**. Algebra works too, for a game this "
        "small. When both players have 1, heads wins and tails hands them the same position. So "
        f"*p* = ½ + ½ × (1 − *p*), which gives *p* = {last}. With thousands of positions, and a "
        "choice in each, stepping is far easier. A step takes the better of flipping and holding, "
        "but in Piglet holding is never better, so the picture has no arrows for it.",
        challenge="Which box settles first, and which last? Follow the arrows, and say why.",
        exit_ticket=Exercise(
            ask="Heads wins the game at once. After tails, your probability of winning is 0.4. "
            "What is it before the flip?",
            answer="1/2 × 1 + 1/2 × 0.4 = 0.7, which is 7/10 or 70%.",
        ),
        exercises=[
            Exercise(
                ask="Both players have 1, and every guess is a half. What is the mover's "
                "probability of winning after one step?",
                answer=f"½ × 1 + ½ × (1 − ½) = {as_fraction(steps(1)[-1][1, 1, 0])}",
            ),
            Exercise(ask="And after two steps?", answer=str(as_fraction(steps(2)[-1][1, 1, 0]))),
            Exercise(
                ask="Solve p = ½ + ½ × (1 − p) to find where it settles.", answer=f"p = {last}"
            ),
        ],
    )
