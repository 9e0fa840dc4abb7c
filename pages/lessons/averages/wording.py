"""What the lesson says, to a student and to a teacher."""

from math import ceil, fsum

from pages.lessons.kit import terms
from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Sheet, Teaching, Wording, WrongIdea
from pages.lessons.kit.terms import NamedIdea
from pages.ui.components.stage import Picture
from pig_core import Rules
from pig_core.distribution import Distribution
from pig_core.exact.expected_value import balance_point
from pig_core.studies.averages import LARGEST, SampleMean, sample_means
from pig_core.words import percent, span

FEW, MANY = 5, 30  # turns in a sample
GOOD_FIT, ROUGH_FIT = 0.03, 0.1  # the most that the normal curve may be out by

SAME_SHAPE = WrongIdea(
    said="Means have the same shape as the results that they come from.",
    reply="Average one pig out and one good turn. Could a single turn score that?",
)
ALL_AS_LIKELY = WrongIdea(
    said="It is random, so every mean is as likely as any other.",
    reply="What must every turn do for the mean to be 0? How many ways give a middling mean?",
)
SAME_SPREAD = WrongIdea(
    said="Means vary as much as single results do.",
    reply="Read the SD at n = 1, 4 and 16. What does four times the turns do to it?",
)
HOLDS_THE_DATA = WrongIdea(
    said="A 95% interval holds 95% of the results.",
    reply="Drag n to 100. Could a single turn land inside one of those intervals?",
)
HOLDS_THE_MEANS = WrongIdea(
    said="95% of other samples' means will land in my interval.",
    reply="Pick an interval that only just catches. How many of the other dots are level with it?",
)
TEACHING = Teaching(
    aims=[
        "Describe the sampling distribution of a mean, and when a normal curve fits it (the "
        "central limit theorem).",
        "Use the standard error, σ ÷ √n, and say what a 95% confidence interval promises.",
    ],
    skills=["worth"],
    standards=["HSS-MD.A.3", "HSS-ID.A.4", "HSS-IC.B.4"],
    wrong_ideas=[SAME_SHAPE, SAME_SPREAD, HOLDS_THE_DATA],
    starter=f"Each pair plays {FEW} turns, all holding at the same total. Make two dot "
    "plots on the board: each pair's first turn, and each pair's mean.",
    extension="Students press **Another 100** at n = 2, 5 and 30, and pool their misses. Is a "
    "95% interval always right 95% of the time?",
)


def fit(mean: SampleMean) -> str:
    """A word for how well the normal curve fits."""
    error = mean.normal_error
    return "good" if error <= GOOD_FIT else "rough" if error <= ROUGH_FIT else "poor"


def _question(turn: Distribution) -> Picture:
    data = {
        "turn": [(points, round(chance, 4)) for points, chance in turn.items()],
        "centre": round(turn.mean, 2),
        "spread": round(turn.std, 2),
        "size": MANY,
    }
    says = "One turn: a pile at 0, a hole, then the scores. Beside it, a sketch of each answer."
    return Picture("averages/shapes", data, says, (190, 270))


def _prediction(many: SampleMean) -> Quiz:
    turn = many.turn
    return Quiz(
        "Pile up thousands of these means. What shape is the pile?",
        [
            Choice(
                "A. Like one turn, with its hole.",
                False,
                "Nearly every sample mixes pig outs with good turns, so its mean is in the hole.",
                SAME_SHAPE,
            ),
            Choice(
                "B. Flat, from end to end.",
                False,
                f"A mean of 0 needs {MANY} pig outs in a row. Far more samples are a mixture.",
                ALL_AS_LIKELY,
            ),
            Choice(
                "C. One narrow hill.",
                True,
                "Yes! Good and bad luck mostly cancel, so the means crowd together.",
            ),
            Choice(
                "D. One hill, from end to end.",
                False,
                f"One hill, yes, but much narrower: its SD is {many.normal.stdev:.2f}, and a "
                f"single turn's is {turn.std:.2f}.",
                SAME_SPREAD,
            ),
        ],
    )


def _check(many: SampleMean) -> Quiz:
    turn = many.turn
    inside = fsum(p for points, p in turn.items() if abs(points - turn.mean) <= many.margin)
    return Quiz(
        f"You make a 95% interval from your {MANY} turns. What does the 95% mean?",
        [
            Choice(
                "About 95% of single turns score inside it.",
                False,
                "It is for the mean. Even centred on the true mean, it would hold "
                f"{percent(inside, 0)} of single turns.",
                HOLDS_THE_DATA,
            ),
            Choice(
                "About 95% of intervals made this way catch the true mean.",
                True,
                "Yes! The 95% belongs to the method. Your own interval has caught it or missed "
                "it, and you cannot tell which from the sample.",
            ),
            Choice(
                "About 95% of other people's means land inside it.",
                False,
                "Only if it sat right on the true mean. Yours is centred on your own mean, which "
                "is off to one side, so it usually holds fewer.",
                HOLDS_THE_MEANS,
            ),
        ],
    )


def _exercises(largest: SampleMean) -> list[Exercise]:
    """The exercises, with answers worked from the rounded figures that the questions give."""
    sd, seen = round(largest.turn.std, 2), round(largest.normal.mean + largest.normal.stdev, 1)
    margin = 1.96 * sd / LARGEST**0.5
    within = max(round(sd / 10, 1), 0.1)
    return [
        Exercise(
            ask=f"One turn has an SD of {sd:.2f}. What is the SD of the mean of 36 turns?",
            answer=f"{sd:.2f} ÷ √36 = {sd / 6:.2f}",
        ),
        Exercise(
            ask=f"A sample of {LARGEST} turns has a mean of {seen}. Give its 95% interval.",
            answer=f"{seen} ± 1.96 × {sd:.2f} ÷ √{LARGEST}: {seen - margin:.2f} to "
            f"{seen + margin:.2f}",
        ),
        Exercise(
            ask=f"How many turns does it take to narrow that interval to ± {within}?",
            answer=f"(1.96 × {sd:.2f} ÷ {within})², rounded up: "
            f"{ceil((1.96 * sd / within) ** 2):,}",
        ),
    ]


def for_rules(rules: Rules) -> Wording:
    every = sample_means(rules)
    turn, few, many, largest = every[1].turn, every[FEW], every[MANY], every[LARGEST]
    scores = [points for points in turn if points]
    return Wording(
        question=f"Holding at {balance_point(rules)}, a turn scores 0, or else {span(scores)}. "
        f"You play a **sample** of {MANY} turns, and take their **mean**.",
        picture=_question(turn),
        terms=[terms.SAMPLE, terms.MEAN, terms.SD, terms.SIMULATED],
        prediction=_prediction(many),
        answer=f"The means of {MANY} turns make **one narrow bell**, in the hole where no turn "
        f"lands. Its centre is {turn.mean:.2f}, as for one turn. Its SD is only "
        f"**{many.normal.stdev:.2f}**.",
        steps=[
            "Two turns can be a pig out and a score, and their mean is in the hole. Adding up "
            "every way to each total, turn by turn, is **convolution**. It gives the ◆ marks.",
            f"One turn's SD is σ = {turn.std:.2f}. The mean's is **σ ÷ √n**, its **standard "
            f"error**. So {LARGEST} turns make the pile 10 times narrower.",
            f"Now add the **normal curve**, and drag n. Its probabilities are out by up to "
            f"{100 * few.normal_error:.0f} in 100 for {FEW} turns, and "
            f"{100 * many.normal_error:.0f} for {MANY}. The **central limit theorem** says that it "
            "fits in the end.",
            "So go 1.96 standard errors each way from a sample's mean. That **95% confidence "
            "interval** usually catches the true mean.",
        ],
        names=[
            NamedIdea(
                terms.EXPECTED_VALUE,
                f"For one turn, μ = **{turn.mean:.2f}**. A sample's mean has the same expected "
                "value, whatever n is.",
            ),
            NamedIdea(
                terms.INDEPENDENT,
                "No turn affects another, so good and bad luck tend to cancel. Without that, "
                "σ ÷ √n would not hold.",
            ),
            NamedIdea(
                terms.STANDARD_ERROR,
                f"For {MANY} turns, it is {turn.std:.2f} ÷ √{MANY} ≈ **{many.normal.stdev:.2f}**.",
            ),
        ],
        explain=f"No single turn scores between 0 and {scores[0]}. So why do the means of {MANY} "
        "turns land there, and so close together?",
        starters=["Each sample is a mix of", "To get a very high mean,", "As n grows,"],
        model_explanation="Each sample is a mix of pig outs and good turns, so its mean lies "
        "between them. A very high or low mean needs nearly every turn to go the same way, which "
        "is rare. As n grows, more luck cancels, and the spread shrinks like 1 ÷ √n.",
        check=_check(many),
        sheet=Sheet(
            "Take 100 samples or more. At each n, read off the centre and the SD of the means.",
            ["Turns, n", "Mean of the means", "SD of the means"],
            {str(n): [turn.mean, every[n].normal.stdev] for n in (1, 4, 9, 16, 25)},
            explain=Exercise(
                ask="Describe how the pile of means changes as n grows. Why does it?",
                answer="It keeps its centre, narrows like 1 ÷ √n, and takes the shape of a bell. "
                "A very high or low mean needs nearly every turn to go the same way, which gets "
                "rarer as n grows.",
            ),
        ),
        deeper="Variances of independent turns add. So a total of *n* turns has variance "
        f"*n* × {turn.variance:.2f}, and their mean has variance {turn.variance:.2f} ÷ *n*.\n\n"
        "The curve is **out by** the largest gap between its probability that the mean is below "
        f"some value and the exact one. We call {100 * GOOD_FIT:.0f} in 100 a good fit, and "
        f"{100 * ROUGH_FIT:.0f} a rough one. What is good enough depends on what you need it for."
        "\n\nThe intervals here use the exact σ. In real life you estimate it from the sample, "
        "and use a slightly wider *t* interval.",
        challenge="Find the n that makes the SD of the means half that of single turns. Which n "
        "halves it again?",
        exit_ticket=Exercise(
            ask="Most parcels are light, but a few are very heavy. A van carries 100 of them. "
            "How will the mean weight vary from van to van?",
            answer="In a rough bell around a parcel's expected weight, with a standard error of a "
            "tenth of the parcels' SD, if their weights are independent.",
        ),
        exercises=_exercises(largest),
    )
