"""A lesson's guide, made from the lesson's own declaration."""

from pages.lessons import averages, loaded_die, solver, thresholds, two_dice, winning
from pages.lessons.kit.lesson import Lesson
from pages.teacher.guide import REVEAL, Guide, Step, dice_for_pairs
from pages.teacher.statistics import lessons as statistics
from pig_core import Rules

OWN_STEPS = {averages.LESSON: statistics.averages, loaded_die.LESSON: statistics.loaded_die}


def _starter_needs(lesson: Lesson, rules: Rules) -> str:
    return {
        thresholds.LESSON: "",
        winning.LESSON: "",
        two_dice.LESSON: f"{dice_for_pairs(rules)}, in different colours",
        solver.LESSON: "A coin for each pair",
    }.get(lesson, dice_for_pairs(rules))


def for_lesson(lesson: Lesson, rules: Rules) -> Guide:
    usual = _usual(lesson, rules)
    return OWN_STEPS[lesson](usual) if lesson in OWN_STEPS else usual


def _usual(lesson: Lesson, rules: Rules) -> Guide:
    teaching, wording, played = lesson.teaching, lesson.wording(rules), lesson.rules_taught(rules)
    return Guide(
        rules=played,
        aims=teaching.aims,
        standards=teaching.standards,
        devices="A device for each student or pair",
        starter=Step(8, "Starter", teaching.starter, needs=_starter_needs(lesson, played)),
        steps=[
            Step(
                4,
                "Predict",
                f"Hand out the worksheet. Students open *{lesson.title}* under Lessons, and guess "
                f"alone: “{wording.question} {wording.prediction.ask}”",
            ),
            Step(
                10,
                "Experiment",
                f"Students fill in part 2, and compare with a neighbour. “{wording.sheet.task}”",
            ),
            Step(
                5,
                "Reveal",
                f"{REVEAL} Read its reasons together. Who was surprised?",
                answer=wording.answer,
            ),
            Step(
                8,
                "Explain",
                "Students do parts 3 and 5, then the check question in the app, then part 4 if "
                f"there is time. Hear two answers to this: {wording.explain}",
            ),
        ],
        extension=teaching.extension,
        challenge=wording.challenge,
        exit_ticket=wording.exit_ticket,
        wrong_ideas=teaching.wrong_ideas,
        live="Pick this lesson and press **Send everyone**. The → key steps through Predict, "
        "Experiment, Reveal, Explain and Ask again. The projector pools a set number of trials "
        "from each student, so leave part 2 to those who finish. **Marks** shows who understood.",
        worksheet="worksheet",
        wording=wording,
    )
