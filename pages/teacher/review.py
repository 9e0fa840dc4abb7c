"""The guide to a period of practice and review."""

from pages.lessons.kit.lesson import Exercise, WrongIdea
from pages.teacher.guide import Guide, TimedStep
from pig_core import Rules


def guide(rules: Rules) -> Guide:
    return Guide(
        rules=rules,
        aims=[
            "Use the unit's ideas on spinners, bags and cards, with no pigs.",
            "Give a probability as a fraction, a decimal or a percentage.",
        ],
        standards=["7.SP.C.5", "7.SP.C.7", "7.SP.C.8"],
        devices="A device for each student",
        starter=TimedStep(
            5,
            "Starter",
            "Draw a scale from 0 to 1. Students place 1/6, 0.75, 50%, “impossible” and “certain” "
            "on it, and name an outcome that has each probability.",
        ),
        steps=[
            TimedStep(
                14,
                "Practise",
                "Students open *Practice*, and start with the skill that they have filled least. "
                "Each has their own numbers, so neighbours can help. With no devices, print a "
                "sheet from **Practice sheets**, on *Plans and sheets*.",
            ),
            TimedStep(
                8,
                "Teach again",
                "Take the skill that most students found hard, from **Marks** or a show of hands. "
                "Project one of its questions, type in a common wrong answer, and press **Show "
                "me**. Why do the trials disagree?",
            ),
            TimedStep(5, "Try again", "Everyone does two more questions on that skill, alone."),
        ],
        extension="Pairs write a question of their own about a bag, with its answer and one "
        "tempting wrong answer. Try the best on the class.",
        challenge="Go up a level in the skill that you like best.",
        exit_ticket=Exercise(
            ask="A bag has 3 red marbles and 5 blue ones. Write the probability of red as a "
            "fraction, a decimal and a percentage.",
            answer="3/8 = 0.375 = 37.5%. There are 8 equally likely outcomes, and 3 are red.",
        ),
        wrong_ideas=[
            WrongIdea("3 red and 5 blue, so red is 3/5.", "How many marbles are there in all?"),
            WrongIdea("It happens or it does not, so it is 1/2.", "Is winning a lottery 1/2?"),
            WrongIdea("My answer is 7/6.", "Where would that go on the scale from 0 to 1?"),
        ],
        live="Pick Practice and press **Send everyone**.",
    )
