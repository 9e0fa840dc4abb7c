"""What the lesson says, to a student and to a teacher."""

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Sheet, Teaching, Wording, WrongIdea
from pig_core import Rules
from pig_core.studies.streaks import first_long_shot, survival
from pig_core.table.examples import safe_throws
from pig_core.words import in_throws, percent, pig_out_throw, wipe_throw

STREAK = 5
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
        "Estimate a chance from a long run of trials, and compare it with a model.",
        "Explain why earlier rolls tell you nothing about the next one.",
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


def for_rules(rules: Rules) -> Wording:
    risk, throws, one_die = rules.odds.risk, len(rules.throws), rules.dice == 1
    chance, bad = in_throws(rules, risk), pig_out_throw(rules) if one_die else "a pig out"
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
        answer=f"The chance of a pig out is **{chance}** ({percent(risk)}). It is the same on "
        "every roll.",
        steps=[
            f"{thing} can land in {throws} ways. You pig out in {risk * throws} of them.",
            f"After {STREAK} safe rolls, nothing has changed. It is still {chance}.",
            "But each new roll is one more risk. So a long turn is dangerous.",
        ],
        explain=f"A friend says: “I had {STREAK} safe rolls. So {bad} must come soon.” What do you "
        "tell them?",
        starters=["I think you are", f"{thing} cannot", "In my experiment, I saw"],
        model_explanation=f"I think you are wrong. {forget} The chance is still {chance}. You only "
        "have more points to lose.",
        check=Quiz(
            "So why is a long turn dangerous?",
            [
                Choice(
                    "The chance of a pig out grows with every roll.",
                    False,
                    f"Look at the piles after {STREAK} safe rolls. The chance is still {chance}.",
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
                    "Yes! Your turn total grows. The chance on one roll does not.",
                ),
            ],
        ),
        sheet=Sheet(
            f"Choose **After {STREAK} safe rolls**. Press + until you reach each number of rolls.",
            ["Rolls", "Rolls that count", "Pig outs in them", "Pig outs in every 100"],
            {
                f"{rolls:,}": [counted, counted * float(risk), 100 * float(risk)]
                for rolls in (100, 200, 1_000, 2_000, 100_000)
                for counted in [(rolls - STREAK) * survival(rules, STREAK)]
            },
            explain=Exercise(
                ask=f"A friend has had {STREAK} safe rolls. What do you tell them about the next?",
                answer=f"{forget} The chance of a pig out is still {chance}. You only have more "
                "points to lose.",
            ),
        ),
        deeper="Rolls are **independent**: one tells you nothing about the next. So their "
        f"chances multiply, and the chance of surviving *n* rolls is ({1 - risk})ⁿ.\n\n"
        "The band and whiskers are 95% intervals. Made this way, they catch the exact chance "
        "about 19 times in 20. It takes four times as many rolls to make them half as wide.",
        challenge="Roll on to 100, then 1,000, then all. When do the piles stop changing shape?",
        exit_ticket=Exercise(
            ask="A fair coin has landed heads 4 times in a row. Is tails more likely now? Why?",
            answer="No. It is still 1 in 2, because the coin cannot remember.",
        ),
        exercises=[
            Exercise(
                ask=f"About how many pig outs would you expect in {throws * 100:,} rolls?",
                answer=f"{risk * throws * 100}",
            ),
            Exercise(
                ask="You have had 9 safe rolls. What is the chance that the 10th pigs out?",
                answer=chance,
            ),
            Exercise(
                ask="What is the chance of 3 safe rolls in a row?",
                answer=f"({throws - risk * throws}/{throws})³ = {percent(survival(rules, 3))}",
            ),
        ],
    )
