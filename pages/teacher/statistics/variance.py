"""What a turn is worth, taught as a random variable with a mean and a variance."""

from math import ceil

from pages.lessons import turns
from pages.lessons.kit.lesson import Exercise, WrongIdea
from pages.lessons.turns.variance import MOST_ROWS
from pages.teacher.guide import Guide, TimedStep
from pig_core import Rules
from pig_core.errors import UnsuitableRulesError
from pig_core.exact.expected_value import balance_point, best_for_points, threshold_turn
from pig_core.studies.variance_table import VarianceTable, variance_table
from pig_core.words import span


def _exercises(table: VarianceTable, hold: int) -> list[Exercise]:
    """The exercises, with answers worked from the rounded figures that students will have."""
    mean, variance, std = (round(one, 2) for one in (table.mean, table.variance, table.std))
    return [
        Exercise(
            ask=f"You hold at {hold}. A new rule doubles your turn, and then adds 5. Find the mean "
            "and the standard deviation of 2*X* + 5.",
            answer=f"2 × {mean} + 5 = {2 * mean + 5}, and 2 × {std} = {2 * std}. Adding 5 spreads "
            "nothing.",
        ),
        Exercise(
            ask="Instead you add up two separate turns. Find the variance and the standard "
            "deviation of the total. Why is it less spread out than 2*X*?",
            answer=f"Variances add: {2 * variance}, and its root is {(2 * variance).sqrt():.2f}. "
            "Two turns' luck can cancel, and one turn's cannot.",
        ),
    ]


def guide(rules: Rules) -> Guide:
    best, lesson = balance_point(rules), turns.LESSON.title
    low, high = ceil(best / 2), ceil(3 * best / 2)
    table = variance_table(threshold_turn(rules, low))
    if len(table.rows) > MOST_ROWS:
        raise UnsuitableRulesError(
            f"With these dice a turn has {len(table.rows)} scores, too many to work by hand."
        )
    compared = {str(low): low, "The best": best, str(high): high}
    return Guide(
        rules=rules,
        aims=[
            "Find a random variable's mean, variance and standard deviation from its table.",
            "Compare choices by their spread as well as their mean.",
        ],
        topics=["discrete random variables", "expected value", "variance and standard deviation"],
        standards=["HSS-MD.A.1", "HSS-MD.A.2", "HSS-MD.B.5"],
        devices="A device and a calculator for each pair",
        starter=TimedStep(
            6,
            "Starter",
            "Offer a choice: 15 points for sure, or a coin flip for 0 or 30. Take a vote. The "
            "means are equal, so what number would tell the two apart? Square each distance from "
            "the mean, and average: that is the **variance**.",
            answer="The variances are 0 and 225. Their roots, 0 and 15, are standard deviations.",
        ),
        steps=[
            TimedStep(
                8,
                "Predict and play",
                f"Hand out the worksheet. Students answer part 1, open *{lesson}* under Lessons, "
                "and hunt for the best threshold. Then they press **Show the exact answer**.",
                answer=f"Hold at {span(best_for_points(rules))}.",
            ),
            TimedStep(
                12,
                "By hand",
                "Show on the starter's coin that Σ*x*²·P(*x*) − μ² gives the same variance. Work "
                "one row of part 2 together. Pairs finish it, with Go deeper still closed.",
                answer=f"Coin: 450 − 15² = 225. Part 2: μ = {table.mean:.2f}, σ² = "
                f"{table.variance:.2f} and σ = {table.std:.2f}.",
            ),
            TimedStep(
                6,
                "Check and compare",
                "Students open **Go deeper**, and set the slider of *The mean and the spread, by "
                f"hand* to {low}. They check their table, and then fill in part 3.",
            ),
            TimedStep(
                9,
                "Combine",
                "Students work parts 4 and 5. Dwell on 4b: that variances add is what the next "
                "period rests on.",
            ),
        ],
        extension="Students work the variance again as Σ(*x* − μ)²·P(*x*), and then show by "
        "algebra that the two ways always agree.",
        challenge="Find two thresholds with nearly the same mean. Compare their spreads.",
        exit_ticket=Exercise(
            ask="A raffle ticket pays 20 with chance 0.1, and otherwise nothing. Find the mean, "
            "the variance and the standard deviation of what it pays.",
            answer="μ = 2. σ² = 20² × 0.1 − 2² = 36. σ = 6.",
        ),
        wrong_ideas=[
            WrongIdea(
                "The mean is the scores added up, over how many there are.",
                "Is every score as likely as 0 is?",
            ),
            WrongIdea(
                "The 0 adds nothing to the sums, so it adds no spread.",
                "How far is 0 from the mean? How often does it happen?",
            ),
            WrongIdea(
                "For two turns, add the standard deviations.",
                "Must a good turn be followed by another?",
            ),
        ],
        live=f"Pick *{lesson}* and press **Send everyone**. Go deeper opens once you reach Reveal.",
        worksheet="variance",
        figures={
            "hold": low,
            "best": best_for_points(rules),
            "table": table,
            "compared": {name: threshold_turn(rules, hold) for name, hold in compared.items()},
            "exercises": _exercises(table, low),
        },
    )
