"""The two periods of the project, in which each student invents a game and makes it fair."""

from dataclasses import replace

from pages.lessons.kit.lesson import Exercise, WrongIdea
from pages.teacher.activities import Activity
from pages.teacher.guide import Guide, TimedStep
from pig_core import Rules
from pig_core.classroom import plan
from pig_core.classroom.rubric import OUT_OF
from pig_core.invention.answers import Answers
from pig_core.invention.fairness import MEANING, fairest, fairness
from pig_core.words import fraction, number, percent

CLASSIC = Rules()
STARTER_DIE = Rules(faces=["out", "out", 2, 4, 4, 8])
TICKET_SPINNER = Rules(faces=["out", 2, 10], weights=[2, 5, 1])


class ProjectPeriod(Activity):
    """A period in which the class's rules play no part."""

    def game_name(self, _rules: Rules) -> str:
        return "Students' own games"


def _inventing(_rules: Rules) -> Guide:
    die, spinner = STARTER_DIE.odds, Answers(TICKET_SPINNER)
    return Guide(
        rules=CLASSIC,
        aims=[
            "Work out a probability and an expected value for a die or a spinner of one's own.",
            "Compare a prediction and a simulation with the exact answer.",
        ],
        standards=["7.SP.C.6", "7.SP.C.7", "HSS-MD.A.2"],
        devices="A device for each student",
        starter=TimedStep(
            6,
            "Starter",
            "Draw a die whose faces are pig out, pig out, 2, 4, 4 and 8. What is the probability "
            "of a pig out? How many points is one roll worth? Then vote: is it better to start?",
            answer=f"{fraction(die.risk)}. All six faces add up to {die.mean_gain * 6}, so a roll "
            f"is worth {number(die.mean_gain)}. Leave the vote open.",
        ),
        steps=[
            TimedStep(
                8,
                "Make it",
                "Hand out the worksheet and the rubric. Students open *Invent a game*, and make a "
                "die or a spinner, choose an ending, and name the game. Say that you will read "
                "every name. They draw it in part 1.",
                needs="Copies of the rubric",
            ),
            TimedStep(
                10,
                "Predict and work out",
                "They predict who it favours. They do both sums on the worksheet **before** they "
                "type them in, since a first try earns more. If stuck, use a simpler die.",
            ),
            TimedStep(
                6,
                "Watch",
                "They pour in a thousand games, and then meet the exact answer. Hands up: whose "
                "game favours the starter? The second player? Who was surprised?",
                answer="Most races favour the starter, who can win with one more turn than the "
                f"other has had. In classic Pig the starter wins {_starter(CLASSIC)}.",
            ),
            TimedStep(
                9,
                "Make it fair",
                "They change the ending or the head start, one at a time, and note each try in "
                "part 4. With two minutes left, everyone hands in what they have so far.",
                answer=f"{MEANING} For classic Pig, a head start of {fairest(CLASSIC).head_start} "
                f"gives {_starter(fairest(CLASSIC))}.",
            ),
        ],
        extension="Neighbours swap worksheets, and check each other's two sums.",
        challenge="Find two different ways to make your game fair. Which is more fun to play?",
        exit_ticket=Exercise(
            ask="A spinner has 8 equal slices. Two pig out, five give 2 points, and one gives 10. "
            "What is the probability of a pig out? How many points is one spin worth?",
            answer=f"{spinner.risk.answer_words}. (5 × 2 + 10) ÷ 8 = {spinner.worth.answer_words}.",
        ),
        wrong_ideas=[
            WrongIdea("We both use the same die, so it is fair.", "Who might get one more turn?"),
            WrongIdea(
                "One of my three parts pigs out, so it is 1/3.", "Are the parts the same size?"
            ),
            WrongIdea("A roll is worth the mean of my numbers.", "What do the pig outs give you?"),
        ],
        live=f"Pick Invent a game and press **Send everyone**. *Marks* checks each game for you, "
        f"and you mark it out of {OUT_OF}. With no class, students print their reports.",
        worksheet="invent",
    )


def _fair(_rules: Rules) -> Guide:
    last_turn = replace(CLASSIC, last_turn=True)
    return Guide(
        rules=CLASSIC,
        aims=[
            "Argue from exact figures that a game is fair.",
            "See that a few games cannot show whether a game is fair.",
        ],
        standards=["7.SP.C.6", "7.SP.A.2", "HSS-MD.B.7"],
        devices="A device for each student",
        starter=TimedStep(
            6,
            "Starter",
            f"In classic Pig the starter wins {_starter(CLASSIC)} of games. Sam says: “Give the "
            "second player a last turn. Equal turns must be fair.” Vote, and ask for reasons.",
            answer=f"It overshoots: the starter now wins {_starter(last_turn)}. The second player "
            "knows what score to beat, and the starter does not.",
        ),
        steps=[
            TimedStep(
                11,
                "Explain and hand in",
                "Students go back to *Invent a game*, and write why their game is now fair, with "
                "its figures from before and after. A partner checks it against the rubric. They "
                "hand in again, and you read the names as they come.",
            ),
            TimedStep(
                17,
                "The fair",
                "Hand out the worksheet, and open the fair. Pairs play other people's games on one "
                "device, with **With a friend**, and note who won each. With no live class, "
                "inventors leave their game on screen, and pairs move round the room.",
            ),
            TimedStep(
                7,
                "Discuss",
                "Count the games that starters won, and that second players won. Did anyone meet a "
                "fair game that felt unfair? What made a game fun? Students answer parts 2 and 3.",
                answer="In a fair game, the same seat wins both of two games half of the time. "
                "The class's total should be nearer to even than most pairs' are.",
            ),
        ],
        extension="Pairs tell one inventor what they liked, and one thing that they would change.",
        challenge="Look at a game's die. Work out when to hold, and then try it on the computer.",
        exit_ticket=Exercise(
            ask="Ali plays a game 4 times, and the starter wins 3. Ali says: “This game is "
            "unfair.” Do you agree? How could you find out?",
            answer="Not yet. That often happens in a fair game. Play or simulate thousands of "
            "games, or work out the exact chance.",
        ),
        wrong_ideas=[
            WrongIdea("Equal turns make it fair.", "Who knows what score they have to beat?"),
            WrongIdea("I lost twice, so it is unfair.", "Can a fair coin land tails twice?"),
            WrongIdea("A head start is cheating.", "Who was better off before there was one?"),
        ],
        live="Send everyone to Invent a game. Off the projector, open *Marks*, **Games**, **Games "
        "fair**, read the names, and open the fair. Its second slide shows how fair the games are.",
        worksheet="fair",
    )


def _starter(rules: Rules) -> str:
    return percent(fairness(rules).starter)


INVENTING = ProjectPeriod(
    plan.INVENT, "Invent a game", "🎡", "Who does your game favour?", _inventing
)
GAMES_FAIR = ProjectPeriod(plan.FAIR, "The games fair", "🎪", "Is it fair, and is it fun?", _fair)
PROJECT = (INVENTING, GAMES_FAIR)
