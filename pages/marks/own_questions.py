"""The teacher's own questions, with each student's answer. They earn no marks."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from pages.marks.gradebook import StudentMarks
from pages.ui import markup
from pages.ui.components import form
from pages.ui.server.rooms import rooms
from pages.ui.shell import clock
from pig_core.classroom.access import Key
from pig_core.classroom.questions import Asked

QUESTION = "question-"  # and its number, where a `form.Change` has a lesson


class Column(NamedTuple):
    """One question in the download."""

    heading: str
    cells: dict[int, str | float]  # by student, for those who answered


def menu(key: Key) -> dict[int, str]:
    """A label for each question that has an answer or is open, by its number, newest first."""
    return {one.number: _heading(one) for one in reversed(rooms().questions.of_class(key))}


def html(key: Key, rows: Sequence[StudentMarks], show_names: bool, number: int | None) -> str:
    """One of the `menu`'s questions, with its answers. Writing is left out unless `show_names`."""
    if number is None:
        return markup.render("marks/own_questions", asked=None)
    asked = rooms().questions.one(key, number)
    groups = {
        text: [row for row in rows if row.student.number in students]
        for text, students in asked.grouped().items()
    }
    return markup.render(
        "marks/own_questions",
        asked=asked,
        rows=rows,
        groups=groups,
        is_open=rooms().room(key).plan.asking == number,
        show_names=show_names,
        prefix=QUESTION,
    )


def apply(key: Key, change: form.Change) -> bool:
    """Carry out a change, if it was made in this view. Return whether it was."""
    number = change.lesson.removeprefix(QUESTION)
    if is_ours := change.lesson.startswith(QUESTION) and number.isdecimal() and len(number) < 10:
        rooms().questions.set_hidden(key, int(number), change.student, not change.value)
    return is_ours


def columns(key: Key) -> list[Column]:
    """A column for each question, oldest first."""
    return [
        Column(
            _heading(asked),
            {n: one.text if one.number is None else one.number for n, one in asked.answers.items()},
        )
        for asked in rooms().questions.of_class(key)
    ]


def _heading(asked: Asked) -> str:
    day: date = datetime.fromtimestamp(asked.at, clock.zone()).date()
    return f"Question {asked.number} ({clock.format_date(day)}): {asked.question.text}"
