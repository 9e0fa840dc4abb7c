"""The risk, taught as the geometric distribution."""

from pages.lessons import risk
from pages.lessons.kit.lesson import Exercise, WrongIdea
from pages.lessons.risk.wording import STREAK, require_streaks
from pages.teacher.guide import Guide, TimedStep, dice_for_pairs
from pig_core import Rules
from pig_core.studies.streaks import (
    first_long_shot,
    mean_wait,
    mean_wait_for_two,
    survival,
    wait_chance,
)
from pig_core.words import number

ROLLS, MOST_WAITS = 80, 10  # about as many as a pair has time for, and room for
TABLE = range(1, 9)  # the waits on the worksheet
MORE = 3  # safe rolls, after the streak


def _exercises(rules: Rules) -> list[Exercise]:
    p, both = rules.odds.risk, STREAK + MORE
    return [
        Exercise(
            ask=f"Find P(*W* > {both}, given that *W* > {STREAK}). Where else is it in your table?",
            answer=f"P(*W* > {both}) ÷ P(*W* > {STREAK}) = {survival(rules, MORE):.3f}, which is "
            f"P(*W* > {MORE}). The {STREAK} safe rolls cancel out.",
        ),
        Exercise(
            ask="You always make one roll. If it is safe, the wait starts again. Use that to write "
            "an equation for the mean wait μ, and solve it.",
            answer=f"μ = 1 + ({1 - p}) × μ, so ({p}) × μ = 1, and μ = {number(mean_wait(rules))}.",
        ),
        Exercise(
            ask="How many rolls does it take until a pig out is more likely than not?",
            answer=f"{first_long_shot(rules)}: the first *w* with P(*W* > *w*) below 0.5.",
        ),
    ]


def guide(rules: Rules) -> Guide:
    require_streaks(rules)
    p, mean, lesson = rules.odds.risk, number(mean_wait(rules)), risk.LESSON.title
    waits = min(round(ROLLS * p), MOST_WAITS)
    formula = f"P(*W* = *w*) = ({1 - p})ʷ⁻¹ × {p}, and P(*W* > *w*) = ({1 - p})ʷ"
    return Guide(
        rules=rules,
        aims=[
            "Derive the geometric distribution and its mean from independent trials.",
            "Show by conditional probability that the wait is memoryless.",
        ],
        topics=["the geometric distribution", "independence", "conditional probability"],
        standards=["HSS-CP.A.2", "HSS-CP.A.3", "HSS-MD.A.1", "HSS-MD.A.3"],
        devices="A device and a calculator for each pair",
        starter=TimedStep(
            8,
            "Starter",
            "Everyone stands and rolls together, and a student who pigs out sits. After each roll, "
            "write up how many sat. What pattern do those numbers follow?",
            needs=dice_for_pairs(rules),
        ),
        steps=[
            TimedStep(2, "Predict", "Hand out the worksheet. Students answer part 1 alone."),
            TimedStep(
                6,
                "Collect",
                f"Each pair rolls {waits} waits for part 2, and adds them to one dot plot on the "
                "board. Where is its peak? Where is its mean?",
                answer=f"Expect a peak at 1, a long tail to the right, and a mean near {mean}.",
                needs=dice_for_pairs(rules),
            ),
            TimedStep(
                7,
                "Model",
                "What must happen for a wait of 3? Draw that branch of the tree together. Students "
                "generalise, and fill in part 3.",
                answer=f"{formula}.",
            ),
            TimedStep(
                6,
                "Simulate",
                f"Students open *{lesson}* under Lessons, guess, and press **All**, then **Show "
                "the exact answer**. In **Go deeper**, they find *How long is the wait?*, drag its "
                "slider, and fill in part 4.",
            ),
            TimedStep(
                8,
                "Prove it",
                "Students work part 5. Hear two answers to part 6, and name the idea: memoryless.",
            ),
        ],
        extension="Students derive the chance that the second pig out comes on roll *w*, and the "
        "mean wait for it. Is that wait memoryless?",
        challenge="Find the mean wait for two pig outs in a row. Use the method of 5b.",
        exit_ticket=Exercise(
            ask="Each call to a busy line gets through with chance 0.2, independently. You have "
            "failed 4 times. How many more calls do you expect? What is the chance that it takes "
            "exactly 3 more?",
            answer="1 ÷ 0.2 = 5, whatever went before. 0.8² × 0.2 = 0.128.",
        ),
        wrong_ideas=[
            WrongIdea(
                f"The mean is {mean}, so that is the likeliest wait.",
                "Which is likelier: a pig out now, or a safe roll and then a pig out?",
            ),
            WrongIdea(
                "I have used up most of my wait.",
                "Someone walks in and takes your next roll. What is their mean wait?",
            ),
        ],
        live=f"At Simulate, pick *{lesson}* and press **Send everyone**. Go deeper opens, and the "
        "limit on rolls lifts, once you reach Reveal.",
        worksheet="waits",
        figures={
            "waits": waits,
            "streak": STREAK,
            "mean": mean,
            "formula": formula,
            "twice": number(mean_wait_for_two(rules)),
            "table": {w: (wait_chance(rules, w), survival(rules, w)) for w in TABLE},
            "exercises": _exercises(rules),
        },
    )
