"""What the lesson says, to a student and to a teacher."""

from fractions import Fraction

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Sheet, Teaching, Wording, WrongIdea
from pages.lessons.kit.terms import NamedIdea
from pages.lessons.kit.work import MAX_TRIALS
from pig_core import Rules
from pig_core.errors import UnsuitableRulesError
from pig_core.studies.streaks import first_long_shot, survival
from pig_core.table.examples import safe_throws
from pig_core.words import (
    in_throws,
    pig_out_throw,
    plural,
    three_ways,
    throws_and_fraction,
    wipe_throw,
)

STREAK = 5
FEWEST_STREAKS = 10  # to expect in the longest experiment
DUE = WrongIdea(
    said="After so many safe rolls, a pig out is due.",
    reply="How would the die know? Count only the rolls after a streak.",
)
LUCKY_STREAK = WrongIdea(
    said="I am on a lucky streak, so I am safer.",
    reply="What in the die has changed? Count only the rolls after a streak.",
)
NO_BUILD_UP = WrongIdea(
    said="Each roll is the same, so ten are as safe as one.",
    reply="How many of the ten must be safe? Watch the crowd of pigs.",
)
FACES_FOLLOW = WrongIdea(
    said="That face always comes after this one.",
    reply="Roll 100,000. In Go deeper, what followed that face?",
)
TEACHING = Teaching(
    aims=[
        "Write a probability as a fraction, a decimal and a percentage, on a scale from 0 to 1.",
        "Compare experimental and theoretical probability, and explain why rolls are independent.",
    ],
    skills=["one-event", "not", "streak"],
    standards=["7.SP.C.5", "7.SP.C.6", "HSS-CP.A.2", "HSS-CP.A.5"],
    wrong_ideas=[DUE, LUCKY_STREAK, FACES_FOLLOW],
    starter="Everyone stands. Roll for the class, and let students sit to bank the total. After a "
    "long safe run, ask who thinks a pig out is due.",
    extension="Pairs roll 30 times with real dice. Pool the pig outs, and compare each pair's "
    "share with the class's.",
)


def longest_turn(rules: Rules) -> int:
    """The number of rolls to follow a crowd for, so that few are left."""
    return max(15, 2 * first_long_shot(rules))


def require_streaks(rules: Rules) -> None:
    if MAX_TRIALS * survival(rules, STREAK) < FEWEST_STREAKS:
        raise UnsuitableRulesError(
            f"With this die, {STREAK} safe rolls in a row almost never happen."
        )


def _counted(rules: Rules, chance: Fraction) -> str:
    """A probability in three ways, after its count of throws if that can be simplified."""
    throws = len(rules.throws)
    counted = f"{chance * throws}/{throws} = " * (chance.denominator != throws)
    return counted + three_ways(chance)


def for_rules(rules: Rules) -> Wording:
    require_streaks(rules)
    risk, throws, one_die = rules.odds.risk, len(rules.throws), rules.dice == 1
    ways, written = int(risk * throws), throws_and_fraction(rules, risk)
    chance = in_throws(rules, risk)
    bad = pig_out_throw(rules) if one_die and ways == 1 else "a pig out"
    thing = "The die" if one_die else "The dice"
    forget = f"{thing} cannot remember."
    wipe = f" With {wipe_throw(rules)}, you lose your score too." if rules.odds.wipe else ""
    return Wording(
        question=f"If you roll {pig_out_throw(rules)}, you **pig out**.{wipe} Any other roll is "
        "safe.",
        picture=questions.throws(rules, [*safe_throws(rules, STREAK), None]),
        terms=[terms.PIG_OUT, terms.TURN_TOTAL, terms.SIMULATED],
        prediction=Quiz(
            f"After {STREAK} safe rolls, is {bad} more likely?",
            [
                Choice(
                    "More likely. It must come soon!", False, f"Many people think so. {forget}", DUE
                ),
                Choice("Just the same.", True, f"Yes! {forget}"),
                Choice(
                    "Less likely. I am lucky today!",
                    False,
                    f"Luck does not last. {forget}",
                    LUCKY_STREAK,
                ),
            ],
        ),
        answer=f"The chance of a pig out is **{chance}**, or **{ways}/{throws}**. It is the same "
        "on every roll.",
        steps=[
            f"{thing} can land in {throws} ways. You pig out in {ways} of them.",
            f"After {STREAK} safe rolls, nothing has changed. It is still {chance}.",
            "But each new roll is one more risk. So a long turn is dangerous.",
        ],
        names=[
            NamedIdea(terms.OUTCOME, f"One roll has {throws} outcomes, all equally likely."),
            NamedIdea(terms.PROBABILITY, f"A pig out is {chance}. Write that as:", on_scale=risk),
            NamedIdea(terms.EXPERIMENTAL, "Your pig outs ÷ your rolls. It wobbles."),
            NamedIdea(terms.THEORETICAL, f"{plural(ways, 'bad outcome')} ÷ {throws} outcomes."),
            NamedIdea(terms.INDEPENDENT, f"Rolls are independent. {forget}"),
        ],
        explain=f"A friend says: “I had {STREAK} safe rolls. So {bad} must come soon.” What do you "
        "tell them?",
        starters=["I think you are", f"{thing} cannot", "In my experiment, I saw"],
        model_explanation=f"I think you are wrong. {forget} Rolls are independent, so the "
        f"probability is still {written}. You only have more points to lose.",
        check=Quiz(
            "So why is a long turn dangerous?",
            [
                Choice(
                    "The chance of a pig out grows with every roll.",
                    False,
                    f"Look at the piles after {STREAK} safe rolls. The probability is still "
                    f"{written}.",
                    DUE,
                ),
                Choice(
                    "It is not. Ten rolls are as safe as one.",
                    False,
                    "All ten rolls must be safe. Look at the crowd of pigs. After ten rolls, about "
                    f"{100 * survival(rules, 10):.0f} in 100 are left.",
                    NO_BUILD_UP,
                ),
                Choice(
                    "You take the same risk again and again, with more points to lose.",
                    True,
                    "Yes! Your turn total grows. The probability on one roll does not.",
                ),
            ],
        ),
        sheet=Sheet(
            f"Tap **After {STREAK} safe rolls**. Press + until you reach each number of rolls. "
            "What percentage of the rolls that count are pig outs?",
            ["Rolls", "Rolls that count", "Pig outs in them", "Experimental probability (%)"],
            {
                f"{rolls:,}": [counted, counted * float(risk), 100 * float(risk)]
                for rolls in (100, 200, 1_000, 2_000, 100_000)
                for counted in [(rolls - STREAK) * survival(rules, STREAK)]
            },
            explain=Exercise(
                ask=f"A friend has had {STREAK} safe rolls. What do you tell them about the next? "
                "Are the rolls independent?",
                answer=f"Yes. {forget} The probability of a pig out is still {written}. You only "
                "have more points to lose.",
            ),
        ),
        deeper="Rolls are **independent**, so their probabilities multiply. "
        f"The probability of surviving *n* rolls is ({1 - risk})ⁿ.\n\n"
        "The band and whiskers are 95% intervals. Made this way, they catch the exact chance "
        "about 19 times in 20. It takes four times as many rolls to make them half as wide.",
        challenge="Roll on to 100, then 1,000, then all. When do the piles stop changing shape?",
        exit_ticket=Exercise(
            ask="A fair coin has landed heads 4 times in a row. What is the probability of tails "
            "next, as a fraction, a decimal and a percentage? Why?",
            answer="1/2 = 0.5 = 50%. The tosses are independent: the coin cannot remember.",
        ),
        exercises=[
            Exercise(
                ask="How many outcomes has one roll? Write the theoretical probability of a pig "
                "out as a fraction, a decimal and a percentage.",
                answer=f"{throws} outcomes. {_counted(rules, risk)}",
            ),
            Exercise(
                ask="You have had 9 safe rolls. What is the probability that the 10th is safe? "
                "Draw a scale from 0 to 1, and mark it.",
                answer=_counted(rules, 1 - risk),
            ),
            Exercise(
                ask="Sam pigs out 12 times in 50 rolls. What is Sam's experimental probability? "
                f"How many pig outs would you expect in {throws * 100:,} rolls?",
                answer=f"12/50 = 0.24 = 24%. About {ways * 100:,}, by the theoretical probability.",
            ),
        ],
    )
