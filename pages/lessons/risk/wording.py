"""What the lesson says, to a student and to a teacher."""

from pages.lessons.kit.lesson import Choice, Exercise, Quiz, Teaching, Wording, WrongIdea
from pig_core import Rules
from pig_core.studies.streaks import survival
from pig_core.words import in_throws, percent, pig_out_throw, wipe_throw

STREAK = 5
TEACHING = Teaching(
    aims=[
        "Estimate a chance from a long run of trials, and compare it with a model.",
        "Explain why earlier rolls tell you nothing about the next one.",
    ],
    standards=["7.SP.C.5", "7.SP.C.6", "HSS-CP.A.2", "HSS-CP.A.5"],
    wrong_ideas=[
        WrongIdea(
            said="After so many safe rolls, a pig out is due.",
            reply="How would the die know? Find that streak on the chart.",
        ),
        WrongIdea(
            said="That face always comes after this one.",
            reply="Pick the face, roll 100,000, and look at what followed it.",
        ),
    ],
    starter="Everyone stands. Roll for the class, and let students sit to bank the total. After a "
    "long safe run, ask who thinks a pig out is due.",
    extension="Pairs roll 30 times with real dice. Pool the pig outs, and compare each pair's "
    "share with the class's.",
    periods={3: 1, 5: 1},
)


def for_rules(rules: Rules) -> Wording:
    risk, throws = rules.odds.risk, len(rules.throws)
    chance, safe = in_throws(rules, risk), in_throws(rules, 1 - risk)
    forget = "a die has no memory" if rules.dice == 1 else "dice have no memory"
    wipe = f" (and {wipe_throw(rules)} takes your score too)" if rules.odds.wipe else ""
    return Wording(
        question=f"Roll {pig_out_throw(rules)} and you **pig out**: your turn total is lost{wipe}. "
        f"Imagine that you have just rolled {STREAK} times in a row without pigging out.",
        prediction=Quiz(
            "How likely is a pig out on your next roll?",
            [
                Choice(
                    "More likely than usual. It is due!",
                    False,
                    f"Many people think so. But {forget}, so nothing is ever due.",
                ),
                Choice("Just as likely as on my first roll.", True, f"Yes, because {forget}."),
                Choice(
                    "Less likely than usual. I am on a lucky streak!",
                    False,
                    f"Streaks do happen, but {forget}. Luck does not carry on.",
                ),
            ],
        ),
        invitation="Roll a few times and watch. Then roll thousands. What settles down?",
        answer=f"The chance of a pig out is **{chance}** ({percent(risk)}) on every roll, "
        "whatever came before.",
        steps=[
            f"A roll can land in {throws} ways, all equally likely. Count the ways that pig out: "
            f"there {'is' if risk * throws == 1 else 'are'} {risk * throws}.",
            f"After {STREAK} safe rolls the same ways are still there, because {forget}.",
            f"But each roll is one more risk. The chance of a safe roll is {safe}. You survive 1 "
            f"roll {percent(survival(rules, 1))} of the time, 2 rolls "
            f"{percent(survival(rules, 2))} and {STREAK} rolls {percent(survival(rules, STREAK))}.",
        ],
        explain=f"A friend says: “I have had {STREAK} safe rolls, so a pig out is due.” What "
        "would you tell them?",
        model_explanation=f"Nothing is due, because {forget}. The chance is still {chance}; only "
        "the points at stake have grown.",
        check=Quiz(
            "So why is a long turn dangerous?",
            [
                Choice(
                    "The chance of a pig out grows with every roll.",
                    False,
                    f"Look at the streak chart again. The line is flat: {chance} after any streak.",
                ),
                Choice(
                    "It is not. Ten rolls are as safe as one.",
                    False,
                    "Each roll is as safe as the last, but you must survive all ten. That "
                    f"happens {percent(survival(rules, 10))} of the time.",
                ),
                Choice(
                    "You take the same risk again and again, with more points at stake.",
                    True,
                    "Yes! What grows is the amount at stake, never the chance on one roll.",
                ),
            ],
        ),
        deeper="Rolls are **independent**: one tells you nothing about the next. So their "
        f"chances multiply, and the chance of surviving *n* rolls is ({1 - risk})ⁿ.\n\n"
        "The band and whiskers are 95% intervals. Made this way, they catch the exact chance "
        "about 19 times in 20. It takes four times as many rolls to make them half as wide.",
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
                ask="What is the chance of surviving 3 rolls in a row?",
                answer=f"({1 - risk})³ = {percent(survival(rules, 3))}",
            ),
        ],
    )
