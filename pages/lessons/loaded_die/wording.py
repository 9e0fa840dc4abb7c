"""What the lesson says, to a student and to a teacher."""

from fractions import Fraction

from pages.lessons.kit import questions, terms
from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Sheet, Teaching, Wording, WrongIdea
from pages.lessons.kit.terms import NamedIdea
from pages.ui.components.stage import Picture, dice
from pig_core import Rules
from pig_core.studies.loaded_die import (
    LEVEL,
    LOADING,
    false_alarms_when_peeking,
    most_rolls,
    p_value,
    rolls_for_power,
    tests,
    usual_rolls,
)
from pig_core.words import decimal, percent, plural

RULE = f"{LEVEL:.0%} rule"

RIGHT_95_TIMES = WrongIdea(
    said="A 5% test is right 95% of the time.",
    reply="95% of which dice? Look at the fair row, and then at the loaded one.",
)
CLEARED_IS_FAIR = WrongIdea(
    said="It passed the test, so it is fair.",
    reply="How many loaded dice passed the same test?",
)
CHANCE_IT_IS_FAIR = WrongIdea(
    said="The p-value is the chance that the die is fair.",
    reply="Which dice did we roll to find it? Were any of them loaded?",
)
ROLL_UNTIL_SURE = WrongIdea(
    said="I kept rolling until it looked loaded.",
    reply="Would a fair die ever look loaded, if you gave it enough chances?",
)
TEACHING = Teaching(
    aims=[
        "Read a p-value as the probability that a fair die looks at least as suspicious.",
        "Tell a false alarm from a miss, and see power grow with the size of the sample.",
    ],
    skills=["experiment", "expect"],
    standards=["HSS-IC.A.2"],
    wrong_ideas=[CHANCE_IT_IS_FAIR, CLEARED_IS_FAIR, ROLL_UNTIL_SURE],
    starter="Say that one die in the room may be loaded. Pairs roll 30 times and count one agreed "
    "face. Who has the most? Is that enough to accuse their die?",
    extension="Students fix a number of rolls in advance, and test real dice in Our dice.",
)


def _chance(rules: Rules, loaded: bool) -> Fraction:
    return Fraction(LOADING if loaded else 1) / rules.sides


def often(rules: Rules, loaded: bool) -> str:
    """How often the bad face comes up: "1 time in 4"."""
    chance = _chance(rules, loaded)
    return f"{plural(chance.numerator, 'time')} in {chance.denominator}"


def count_in_words(rules: Rules, count: int, rolls: int) -> str:
    return f"The {rules.bust_face} came up {plural(count, 'time')} in {plural(rolls, 'roll')}"


def _check(rules: Rules) -> Quiz:
    rolls = usual_rolls(rules)
    count = rolls // rules.sides + 2
    p, missed = (percent(one, 0) for one in (p_value(rules, rolls, count), _missed(rules)))
    return Quiz(
        f"{count_in_words(rules, count, rolls)}. The p-value is {p}. What does that tell you?",
        [
            Choice(
                f"There is a {p} chance that this die is fair.",
                False,
                "The p-value comes from rolling only fair dice. It says what they do, and not how "
                "likely yours is to be one.",
                CHANCE_IT_IS_FAIR,
            ),
            Choice(
                f"This die is fair, since {p} is more than {LEVEL:.0%}.",
                False,
                f"It is not proved loaded, but it is not proved fair. In {rolls} rolls, {missed} "
                "of loaded dice pass too.",
                CLEARED_IS_FAIR,
            ),
            Choice(
                f"About {p} of fair dice give at least that many.",
                True,
                "Yes! Luck does this often, so it is weak evidence. Next, put real dice on trial "
                "in Our dice.",
            ),
        ],
    )


def _missed(rules: Rules) -> float:
    return 1 - tests(rules)[usual_rolls(rules)].power


def _deeper(rules: Rules) -> str:
    rolls, most, peeking = usual_rolls(rules), most_rolls(rules), false_alarms_when_peeking(rules)
    return (
        f"This is a one-sided **binomial test**. Its **null hypothesis** is that the die is fair, "
        f"so that the count in *n* rolls is B(*n*, 1/{rules.sides}). Its **significance level** is "
        f"{LEVEL:.0%}. A false alarm is a **Type I error**, and a miss is a **Type II error**.\n\n"
        "Power climbs in a saw-tooth because counts are whole numbers. Each time the line moves up "
        f"by one, both false alarms and power drop. Power stays above 80% from "
        f"{rolls_for_power(rules, 0.8):,} rolls.\n\n"
        "**You chose when to stop, and a p-value assumes that you did not.** Test a fair die after "
        f"every roll, and stop as soon as it fails. You accuse {percent(peeking[rolls])} of fair "
        f"dice within {rolls} rolls, and {percent(peeking[most])} within {most:,}. This is called "
        "**optional stopping**."
    )


def _exercises(rules: Rules) -> list[Exercise]:
    rolls, bad, sides = usual_rolls(rules), rules.bust_face, rules.sides
    test = tests(rules)[rolls]
    caught, false_alarms = 100 * test.power, 900 * test.false_alarm
    return [
        Exercise(
            ask=f"You roll a die twice, and get two {bad}s. What is the p-value?",
            answer=f"(1/{sides})² = 1/{sides**2}, or {percent(p_value(rules, 2, 2))}",
        ),
        Exercise(
            ask=f"A factory tests 900 fair dice and 100 loaded ones, with {rolls} rolls each. Use "
            "the exact answer. About how many of each are accused?",
            answer=f"{false_alarms:.0f} fair and {caught:.0f} loaded",
        ),
        Exercise(
            ask="What is the probability that a die which that factory accuses is really loaded?",
            answer=f"About {percent(caught / (caught + false_alarms), 0)}",
        ),
    ]


def for_rules(rules: Rules) -> Wording:
    rolls, most, bad, every = usual_rolls(rules), most_rolls(rules), rules.bust_face, tests(rules)
    test = every[rolls]
    return Wording(
        question=f"On a **loaded** die, the {bad} comes up {often(rules, True)} "
        f"({_chance(rules, True)}), not {often(rules, False)} ({_chance(rules, False)}). "
        f"An inspector rolls each die {rolls} times. Her **{RULE}** "
        f"accuses a die if {LEVEL:.0%} of fair dice, or fewer, would give at least "
        f"that many {bad}s.",
        picture=Picture(
            "loaded_die/question",
            {"bad": dice.die(rules, bad, True), "often": often(rules, True)},
            "A loaded die, and a hundred dots, shared between caught and missed.",
            (190, 170),
        ),
        terms=[terms.LOADED, terms.FALSE_ALARM, terms.MISS],
        prediction=questions.out_of_100(
            "She tests 100 loaded dice. How many does she catch?",
            test.power,
            {range(85, 101): RIGHT_95_TIMES},
        ),
        answer=f"With {rolls} rolls, the {RULE} catches **{percent(test.power)}** of loaded dice. "
        f"It also accuses **{percent(test.false_alarm)}** of fair ones.",
        steps=[
            f"Only {percent(test.false_alarm)} of fair dice give {test.critical} or more {bad}s. "
            "So the rule accuses from there, and those are its **false alarms**.",
            f"A loaded die averages {LOADING * rolls / rules.sides:g}, so the two piles overlap. "
            f"The rule **misses** {percent(_missed(rules))}. The share that it catches is its "
            "**power**.",
            f"More rolls pull the piles apart. Power is {percent(every[2 * rolls].power)} with "
            f"{2 * rolls} rolls, and {percent(every[most].power)} with {most:,}. False alarms "
            f"never pass {LEVEL:.0%}.",
            "So choose how long to roll before you start. Then put real dice on trial, in "
            "**Our dice**.",
        ],
        names=[
            NamedIdea(
                terms.EXPERIMENTAL,
                f"A die that gives {test.critical} {bad}s in {rolls} rolls has "
                f"**{test.critical}/{rolls}**. A test asks if that is too far from the theoretical "
                f"{_chance(rules, False)} to be luck.",
            ),
            NamedIdea(
                terms.POWER,
                f"With {rolls} rolls, the probability of catching a loaded die is "
                f"**{decimal(test.power)}**.",
                on_scale=test.power,
            ),
        ],
        explain=f"A die passes the {RULE} after {rolls} rolls. Your friend says: “So it is fair.” "
        "What do you say?",
        starters=["It may still be", "Passing only shows that", "To be surer, I would"],
        model_explanation="It may still be loaded, because many loaded dice pass so short a test. "
        "Passing only shows that a fair die could have done this. To be surer, I would fix a much "
        "larger number of rolls, and test again.",
        check=_check(rules),
        deeper=_deeper(rules),
        sheet=Sheet(
            "Judge your own die. Then, in Many cases, judge 100 pairs and slide to each number of "
            "rolls.",
            ["Rolls", "Fewest that accuse", "False alarms", "Loaded dice caught"],
            {
                f"{n:,}": [every[n].critical, 100 * every[n].false_alarm, 100 * every[n].power]
                for n in (rolls // 2, rolls, 2 * rolls, most)
            },
            most=100,
        ),
        exercises=_exercises(rules),
        exit_ticket=Exercise(
            ask="A trial of a new medicine on 12 people finds no significant effect. A headline "
            "says: “Medicine does not work.” What is wrong? What would you do?",
            answer="So small a trial has little power, and could easily miss a real effect. Fix a "
            "much larger sample in advance, and test again.",
        ),
        challenge="How many rolls catch 9 loaded dice in 10? Do the false alarms fall too?",
    )
