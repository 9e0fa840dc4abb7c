"""The homework: turns of a fixed number of rolls, with one ordinary die.

It counts rolls and never points, so that it does not hint at where to hold.
"""

from pages.lessons.kit.lesson import Exercise
from pages.teacher.guide import TimedStep
from pig_core import RollTimes, Rules, turn_distribution
from pig_core.studies.outcomes import banked
from pig_core.studies.streaks import survival
from pig_core.words import in_throws, number, percent

TITLE = "Four rolls, then hold"
RULES = Rules()  # whatever is in force, since it is what an ordinary die can play
TURNS, ROLLS, MANY_TURNS = 20, 4, 300
EXAMPLES = [(3, 6, 2, 5), (4, 1)]
SETTING_STEP = TimedStep(
    2,
    "Set the homework",
    f"Hand out *{TITLE}*. It is classic Pig, takes about 20 minutes, and needs only an "
    "ordinary die and a pencil.",
    needs="A few ordinary dice to lend for the homework",
)


def still_safe() -> list[float]:
    """How many of the turns are left after each roll, on average."""
    return [TURNS * survival(RULES, rolls) for rolls in range(1, ROLLS + 1)]


def points(faces: tuple[int, ...]) -> int:
    return banked(RULES, ((face,) for face in faces))


def exercises() -> list[Exercise]:
    mean, safe = turn_distribution(RULES, RollTimes(ROLLS)).mean, 1 - RULES.odds.risk
    product = " × ".join([str(safe)] * ROLLS)
    return [
        Exercise(
            ask=f"Add up your points. Divide by {TURNS}. What is your average for one turn?",
            answer=f"Answers vary. The exact average is {mean:.2f}, or about {TURNS * mean:.0f} "
            "points in all.",
        ),
        Exercise(
            ask="What is the probability that a first roll is safe? So about how many of "
            f"{MANY_TURNS} turns get past it?",
            answer=f"About {number(MANY_TURNS * safe)}, since {in_throws(RULES, safe)} outcomes "
            f"are safe: a probability of {safe}.",
        ),
        Exercise(
            ask="Most rolls are safe. So why do so many turns get 0 points?",
            answer=f"All {ROLLS} rolls must be safe, and each is a new risk. The probability is "
            f"{product}, or {percent(survival(RULES, ROLLS))}.",
        ),
    ]


def review_step() -> TimedStep:
    return TimedStep(
        6,
        "Go over the homework",
        f"How many of their {TURNS} turns lasted all {ROLLS} rolls? Make a dot plot on the board. "
        "Why do the results differ? Then read out the answers from the homework key.",
        answer=f"The dots should gather around {still_safe()[-1]:.1f}. They differ by luck alone.",
    )
