"""The marks as a spreadsheet: one header, and one row for each student."""

from collections.abc import Sequence

from pages.lessons import LESSONS
from pages.lessons.kit import class_work
from pages.lessons.kit.lesson import Lesson, NumberGuess, Quiz
from pages.marks import gradebook
from pages.marks.gradebook import LessonMark, StudentMarks
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key
from pig_core.table.export import to_csv

Cells = dict[str, object]

LESSON_COLUMNS = (
    *("progress", "game", "guess", "guess right", "second guess", "second guess right", "trials"),
    *("first check", "first check right", "last check", "last check right", "wrong idea"),
    *("first draft", "explanation", "ticked", "comment"),
    *("due", "finished on", "late", "peeked"),
)
FIRST_COLUMNS = ("Name", "Nickname", "Lessons done", "Explanations ticked")
LAST_COLUMNS = (
    "Tournament place",
    "Tournament win rate",
    "Tournament strategy",
    "Stand-up score",
    "Strategies",
)


def marks_csv(key: Key) -> bytes:
    """The class's marks, with columns for each lesson that is set or that anyone has begun."""
    room = rooms().room(key, "owner")
    work = class_work.portfolios(key, room, LESSONS)
    rows = gradebook.rows(key, room, LESSONS, work, with_names=True, live=False)
    begun = {
        slug
        for row in rows
        for slug, mark in row.marks.items()
        if mark.entry or mark.peek or mark.timing
    }
    lessons = [one for one in LESSONS if one.slug in {*begun, *room.plan.lessons}]
    titled = [f"{lesson.title}: {column}" for lesson in lessons for column in _columns(lesson)]
    lines = (_csv_row(row, lessons) for row in rows)
    return to_csv([*FIRST_COLUMNS, *titled, *LAST_COLUMNS], lines)


def _csv_row(row: StudentMarks, lessons: Sequence[Lesson]) -> list[object]:
    marks, placing = [row.marks[lesson.slug] for lesson in lessons], row.placing
    by_lesson = dict(zip(lessons, map(_cells_by_column, marks), strict=True))
    cells = [
        row.name,
        row.student.nickname,
        sum(mark.entry.is_finished for mark in marks if mark.entry),
        sum(bool(mark.feedback.score) for mark in marks),
        *(by_lesson[lesson].get(column, "") for lesson in lessons for column in _columns(lesson)),
        *((placing.place, round(placing.win_rate, 4), placing.rule) if placing else [""] * 3),
        "" if row.stand_up_score is None else row.stand_up_score,
        " | ".join(f"{one.name}: {one.rule}" for one in row.strategies),
    ]
    return [" ".join(cell.split()) if isinstance(cell, str) else cell for cell in cells]


def _columns(lesson: Lesson) -> Sequence[str]:
    secret = lesson.experiment.secret
    return (*LESSON_COLUMNS, secret.name) if secret else LESSON_COLUMNS


def _cells_by_column(mark: LessonMark) -> Cells:
    cells: Cells = {"progress": mark.status.text, "peeked": mark.peek}
    if timing := mark.timing:
        finished = timing.finished.isoformat() if timing.finished else ""
        cells |= {
            "due": timing.due.isoformat(),
            "finished on": finished,
            "late": int(timing.is_late),
        }
    if (entry := mark.entry) is None:
        return cells
    if secret := entry.lesson.experiment.secret:
        cells[secret.name] = entry.verdict
    prediction, check = entry.wording.prediction, entry.wording.check
    return cells | {
        "game": entry.lesson.game_name(entry.rules),
        **_choice_cells("guess", prediction, entry.guess),
        **_choice_cells("second guess", prediction, entry.second_guess),
        "trials": entry.trials,
        **_choice_cells("first check", check, entry.first_check),
        **_choice_cells("last check", check, entry.check),
        "wrong idea": mark.idea.said if mark.idea else "",
        "first draft": entry.draft,
        "explanation": entry.explanation,
        "ticked": int(bool(mark.feedback.score)),
        "comment": mark.feedback.comment,
    }


def _choice_cells(column: str, question: Quiz | NumberGuess, chosen: int | None) -> Cells:
    """The cells for an answer, and for whether it is right: 1 or 0, so that they add up."""
    if chosen is None:
        return {}
    answer = chosen if isinstance(question, NumberGuess) else question.label(chosen)
    return {column: answer, f"{column} right": int(question.verdict(chosen)[0])}
