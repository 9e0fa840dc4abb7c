"""The guides of the two statistics lessons, which have more to reveal than the others.

Each function adapts the standard guide that any lesson gets.
"""

from dataclasses import replace

from pages.lessons.averages.wording import FEW, MANY
from pages.teacher.guide import REVEAL, Guide, TimedStep
from pig_core.studies.averages import LARGEST, sample_means
from pig_core.studies.loaded_die import false_alarms_when_peeking, rolls_for_power, usual_rolls
from pig_core.words import percent

LIVE = (
    "Pick this lesson and press **Send everyone**. The → key takes the class through these steps."
)
EXPLAIN = TimedStep(9, "Explain", "Students do parts 3 to 5, then the app's check question.")


def _adapted_step(guide: Guide, name: str, minutes: int, text: str = "") -> TimedStep:
    """The guide's step of this name, with a new length and perhaps new text."""
    usual = next(step for step in guide.steps if step.name == name)
    return usual._replace(minutes=minutes, text=text or usual.text)


def averages(guide: Guide) -> Guide:
    many = sample_means(guide.rules)[MANY]
    return replace(
        guide,
        topics=["sampling distributions", "the central limit theorem", "confidence intervals"],
        devices="A device and a calculator for each pair",
        steps=[
            _adapted_step(guide, "Predict", 3),
            _adapted_step(guide, "Experiment", 8),
            _adapted_step(
                guide,
                "Reveal",
                7,
                f"{REVEAL} Derive σ ÷ √n: the variances of n turns add. Then students press "
                f"**Add the normal curve**, and try n = {FEW}, {MANY} and {LARGEST}. When is it "
                "good enough?",
            ),
            TimedStep(
                6,
                "Intervals",
                "Students scroll to the hundred intervals, count the misses, and press **Another "
                "100**. Pool the counts. What is the 95% a chance of?",
                answer=f"Of the method: at n = {MANY}, {percent(many.coverage)} of samples give an "
                "interval that catches the mean.",
            ),
            EXPLAIN,
        ],
        live=LIVE,
    )


def loaded_die(guide: Guide) -> Guide:
    rules, rolls = guide.rules, usual_rolls(guide.rules)
    return replace(
        guide,
        topics=["hypothesis tests", "p-values", "Type I and Type II errors", "power"],
        devices="A device for each student, and calculators",
        starter=guide.starter._replace(minutes=6),
        steps=[
            _adapted_step(guide, "Predict", 3),
            TimedStep(
                6,
                "Your die",
                "Each student rolls their die for as long as they like, and gives a verdict. Its "
                "count lands among fair dice: the share with at least as many estimates the "
                "**p-value**. Who was fooled?",
            ),
            TimedStep(7, "Many cases", "Students fill in part 2. Which error do more rolls cure?"),
            _adapted_step(
                guide,
                "Reveal",
                6,
                f"{REVEAL} Students drag along the power curve. Name the null hypothesis, and "
                "the Type I and Type II errors.",
            ),
            TimedStep(
                4,
                "Optional stopping",
                "Who stopped rolling because their die looked loaded? Read **Go deeper** together.",
                answer=f"Testing after every roll accuses "
                f"{percent(false_alarms_when_peeking(rules)[rolls])} of fair dice within {rolls} "
                "rolls, so fix the rolls first. Power stays above 90% from "
                f"{rolls_for_power(rules, 0.9):,}.",
            ),
            EXPLAIN,
        ],
        live=f"{LIVE} Each student is dealt a secret die, until you show *Who was fooled?*",
    )
