"""A lesson's guide, made from the lesson's own declaration."""

from pages.lessons import averages, loaded_die, solver, thresholds, two_dice, winning
from pages.lessons.kit.lesson import Lesson
from pages.teacher.guide import REVEAL, Guide, TimedStep, dice_for_pairs
from pages.teacher.statistics import lessons as statistics
from pig_core import Rules

ADAPTATIONS = {averages.LESSON: statistics.averages, loaded_die.LESSON: statistics.loaded_die}


def _starter_needs(lesson: Lesson, rules: Rules) -> str:
    return {
        thresholds.LESSON: "",
        winning.LESSON: "",
        two_dice.LESSON: f"{dice_for_pairs(rules)}, in different colours",
        solver.LESSON: "A coin for each pair",
    }.get(lesson, dice_for_pairs(rules))


def for_lesson(lesson: Lesson, rules: Rules) -> Guide:
    usual = _standard_guide(lesson, rules)
    return ADAPTATIONS[lesson](usual) if lesson in ADAPTATIONS else usual


def _standard_guide(lesson: Lesson, rules: Rules) -> Guide:
    teaching, wording, played = lesson.teaching, lesson.wording(rules), lesson.rules_taught(rules)
    return Guide(
        rules=played,
        aims=teaching.aims,
        standards=teaching.standards,
        devices="A device for each student or pair",
        starter=TimedStep(8, "Starter", teaching.starter, needs=_starter_needs(lesson, played)),
        steps=[
            TimedStep(
                4,
                "Predict",
                f"Hand out the worksheet. Students open *{lesson.title}* under Lessons, and guess "
                f"alone: “{wording.question} {wording.prediction.ask}”",
            ),
            TimedStep(
                10,
                "Experiment",
                f"Students fill in part 2, and compare with a neighbour. “{wording.sheet.task}”",
            ),
            TimedStep(
                5,
                "Reveal",
                f"{REVEAL} Read its reasons together. Who was surprised?",
                answer=wording.answer,
            ),
            TimedStep(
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
