"""The report on a student's invention: on one printed page, and in their notebook."""

from typing import NamedTuple

from markupsafe import Markup

from pages.invent import picture, study, work
from pages.invent.study.predicting import CHOICES
from pages.ui import markup
from pages.ui.shell import room
from pig_core.classroom.plan import QUIZZES
from pig_core.invention.answers import Answers
from pig_core.invention.explanation import has_own_words
from pig_core.invention.fairness import MEANING
from pig_core.invention.games import Tally
from pig_core.invention.project import Project
from pig_core.invention.sums import Tries


class Report(NamedTuple):
    """A project, with only those answers that its student has already met."""

    project: Project
    sums: tuple[Tries, ...]
    simulated: Tally | None
    made: Answers | None  # about the game as it was made
    finished: Answers | None
    is_held: bool  # its answers are left out, while the class waits for one or sits a quiz


def of_my_game() -> Report | None:
    """The report so far, or None if there is no game yet."""
    if not work.has_begun() or work.DRAFT.get().problem:
        return None
    project = work.current()
    working, made = project.working, Answers(project.working.rules)
    sums = (Tries(made.risk, working.risk), Tries(made.worth, working.worth))
    is_held = _is_held()
    is_revealed = study.is_done(work.WATCH) and not is_held
    return Report(
        project,
        sums if study.is_done(work.PREDICT) and not is_held else (),
        study.simulated(),
        made if is_revealed else None,
        Answers(project.rules) if is_revealed else None,
        is_held,
    )


def _is_held() -> bool:
    """Whether answers must wait. A die may be the very one that a lesson or a quiz asks about."""
    plan = room.plan()
    return plan is not None and bool(plan.held_lesson or plan.activity in QUIZZES)


def body(report: Report, drawing: Markup) -> Markup:
    """The report's HTML, without its title. `drawing` is the picture of the die."""
    project = report.project
    prediction = project.working.prediction
    html = markup.render(
        "invent/report/body",
        **report._asdict(),
        drawing=drawing,
        says=picture.describe(project.rules),
        prediction=prediction and CHOICES[prediction],
        explanation=" ".join(project.explanation.split()) * has_own_words(project.explanation),
        fair=MEANING,
    )
    return Markup(html)


def sheet(report: Report, student: str) -> str:
    """The report as a page to print. With no `student`, it has a line to write a name on."""
    inside = body(report, picture.svg(report.project.rules))
    return markup.render(
        "invent/report/sheet", project=report.project, student=student, body=inside
    )
