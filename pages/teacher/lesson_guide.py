"""A lesson's guide, made from the lesson's own declaration."""

from dataclasses import replace

from pages.lessons import averages, loaded_die, solver, thresholds, trees, two_dice, winning
from pages.lessons.kit.lesson import Lesson, Wording
from pages.teacher.guide import REVEAL, Guide, TimedStep, dice_for_pairs
from pages.teacher.statistics import lessons as statistics
from pig_core import Rules
from pig_core.practice import SKILLS
from pig_core.studies.trees import Tree
from pig_core.words import listed


def _starter_needs(lesson: Lesson, rules: Rules) -> str:
    return {
        thresholds.LESSON: "",
        winning.LESSON: "",
        two_dice.LESSON: f"{dice_for_pairs(rules)}, in different colours",
        trees.LESSON: f"A die with {rules.sides} sides for each student",
        solver.LESSON: "A coin for each pair",
    }.get(lesson, dice_for_pairs(rules))


def for_lesson(lesson: Lesson, rules: Rules) -> Guide:
    """The guide to a lesson, for the rules that it is taught with."""
    usual = _standard_guide(lesson, rules)
    adapt = {
        trees.LESSON: _with_the_bag,
        averages.LESSON: statistics.averages,
        loaded_die.LESSON: statistics.loaded_die,
    }.get(lesson)
    return adapt(usual) if adapt else usual


def _standard_guide(lesson: Lesson, rules: Rules) -> Guide:
    teaching, wording = lesson.teaching, lesson.wording(rules)
    skills = listed(f"*{SKILLS[skill].title}*" for skill in teaching.skills)
    return Guide(
        rules=rules,
        aims=teaching.aims,
        standards=teaching.standards,
        devices="A device for each student or pair",
        starter=TimedStep(8, "Starter", teaching.starter, needs=_starter_needs(lesson, rules)),
        steps=[
            TimedStep(
                3,
                "Predict",
                f"Hand out the worksheet. Students open *{lesson.title}* under Lessons, and guess "
                f"alone: “{wording.question} {wording.prediction.ask}”",
            ),
            TimedStep(
                8,
                "Experiment",
                f"Students reach the goal on their screen, and do part 2. “{wording.sheet.task}”",
            ),
            TimedStep(4, "Reveal", f"{REVEAL} Read its reasons together.", answer=wording.answer),
            *_naming_step(wording),
            TimedStep(
                6,
                "Explain",
                f"Students answer this in the app, and then the check question. {wording.explain}",
            ),
            TimedStep(
                6, "Practise", f"The lesson ends with questions that have no pigs: {skills}."
            ),
        ],
        extension=teaching.extension,
        challenge=wording.challenge,
        exit_ticket=wording.exit_ticket,
        wrong_ideas=teaching.wrong_ideas,
        live="Pick this lesson and press **Send everyone**. The → key goes through these steps, "
        "and the projector pools a set number of trials from each student, so leave part 2 to "
        "those who finish. The class's **Lessons** tab can switch a step off.",
        worksheet="worksheet",
        wording=wording,
        small_print=True,
    )


def _naming_step(wording: Wording) -> list[TimedStep]:
    """The step that names what a lesson has shown, with about a minute for each word."""
    if not wording.names:
        return []
    words = listed(f"**{name.term.word}**" for name in wording.names)
    text = f"Read the cards for {words}. Students put each in their own words, in part 3."
    return [TimedStep(min(max(2, len(wording.names)), 4), "Name it", text)]


def _with_the_bag(guide: Guide) -> Guide:
    """The guide to Trees, whose second half comes after the reveal."""
    bag = Tree(guide.rules, is_bag=True)
    step = TimedStep(
        6,
        "The bag",
        "Under the answer, students send pigs to a bag, and fill in its tree. Which branches "
        "have changed?",
        answer=f"The second ones. They are out of {bag.branch((False, False)).out_of}, because a "
        "tile has gone.",
    )
    after = 1 + [one.name for one in guide.steps].index("Reveal")
    return replace(
        guide,
        starter=guide.starter._replace(minutes=5),
        steps=[*guide.steps[:after], step, *guide.steps[after:]],
        worksheet="trees",
        figures={"trees": [Tree(guide.rules), bag]},
    )
