"""Our dice, taught as a hypothesis test that is fixed before anyone rolls."""

from pages.lessons.kit.lesson import Exercise, WrongIdea
from pages.lessons.loaded_die.wording import often
from pages.teacher.guide import Guide, TimedStep, dice_for_pairs
from pig_core import Rules
from pig_core.studies.loaded_die import (
    LEVEL,
    false_alarms_when_peeking,
    p_value,
    tests,
    usual_rolls,
)
from pig_core.words import percent

MOST_ROLLS = 120  # that a pair has time for
PAIRS = 15  # in the class that the worksheet imagines
BELOW, ABOVE = 4, 2  # counts in the worksheet's table, either side of the critical one
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def _exercises(rules: Rules, rolls: int) -> list[Exercise]:
    test = tests(rules)[rolls]
    size, peeking = round(test.false_alarm, 3), false_alarms_when_peeking(rules)[rolls]
    return [
        Exercise(
            ask=f"{PAIRS} pairs run this test, all on fair dice. What is the chance that at least "
            "one of them rejects H₀?",
            answer=f"1 − (1 − {size:.3f}){str(PAIRS).translate(RAISED)} = "
            f"{1 - (1 - size) ** PAIRS:.2f}",
        ),
        Exercise(
            ask="One pair rolls first, and then tests whichever face came up most. Another tests "
            "after every roll, and stops as soon as it can reject H₀. What is wrong?",
            answer=f"Both give luck many tries. The first has {rules.sides} faces to pick from. "
            f"The second accuses {percent(peeking)} of fair dice within {rolls} rolls.",
        ),
    ]


def guide(rules: Rules) -> Guide:
    rolls, face = min(2 * usual_rolls(rules), MOST_ROLLS), rules.bust_face
    test = tests(rules)[rolls]
    counts = range(test.critical - BELOW, test.critical + ABOVE + 1)
    return Guide(
        rules=rules,
        aims=[
            "Fix a test's hypotheses, sample size and critical region before seeing any data.",
            "Carry it out on real dice, and give the conclusion in context.",
        ],
        topics=["the binomial test", "critical regions", "multiple testing", "chi-squared"],
        standards=["HSS-IC.A.1", "HSS-IC.A.2"],
        devices="A device and a calculator for each pair",
        starter=TimedStep(
            5,
            "Starter",
            "An archer shoots at a barn, and then paints a target around the arrow. How could "
            "someone who tests a die do the same? List the ways.",
            answer="Choose the face, the number of rolls or the level after seeing the rolls.",
        ),
        steps=[
            TimedStep(
                8,
                "Fix the test",
                "Hand out the worksheet, but **no dice yet**. Pairs fill in part 1, and another "
                "pair signs it. A signed test earns a die.",
                answer=f"Reject H₀ at {test.critical} or more {face}s in {rolls} rolls. That "
                f"accuses {percent(test.false_alarm)} of fair dice.",
            ),
            TimedStep(
                11,
                "Roll",
                "One rolls, and the other taps each face into *Our dice*, under Activities. They "
                f"stop at exactly {rolls}, whatever the screen says, and fill in part 2.",
                needs=dice_for_pairs(rules),
            ),
            TimedStep(
                6,
                "Decide",
                "Pairs apply their own rule in part 3: the screen runs another test. Hands up: who "
                "rejected H₀? How many hands should we expect if every die is fair?",
                answer=f"{test.false_alarm:.3f} for each pair: {PAIRS * test.false_alarm:.1f} in "
                f"{PAIRS} pairs. Retest any accused die, on fresh rolls.",
            ),
            TimedStep(
                4,
                "Every face",
                "Pairs open **Go deeper** for part 4. Chi-squared asks about all the faces at "
                "once, so it can disagree with a test of one.",
            ),
            TimedStep(
                7, "Discuss", "Students work part 5. Match its cheats to the starter's list."
            ),
        ],
        extension="Fix one test for the whole class, and run it on fresh, pooled rolls. What can "
        "it detect that a pair cannot? What could it hide?",
        challenge="Work out your chi-squared by hand from part 2, and check it against the app's.",
        exit_ticket=Exercise(
            ask="A study tests 20 foods for a link with headaches, each at the 5% level, and "
            "reports the one that was significant. Why is that weak evidence? What should come "
            "next?",
            answer="Even with no link at all, expect 20 × 0.05 = 1 significant result. Fix a test "
            "of that one food in advance, and run it on fresh data.",
        ),
        wrong_ideas=[
            WrongIdea(
                "We were one short, so we rolled ten more.",
                "Would you have rolled ten more if you had been one over?",
            ),
            WrongIdea(
                "We did not reject it, so the die is fair.",
                "How often does this test miss a loaded die?",
            ),
        ],
        live="Pick Our dice and press **Send everyone** once the tests are signed. Pairs press "
        "**Send to the class**, and the projector pools their rolls.",
        worksheet="fixed_test",
        figures={
            "rolls": rolls,
            "level": LEVEL,
            "test": test,
            "loaded": often(rules, True),
            "tails": {count: p_value(rules, rolls, count) for count in counts},
            "exercises": _exercises(rules, rolls),
        },
    )
