"""The marks as a workbook with a sheet for each subject, or as one wide CSV."""

from collections.abc import Callable, Sequence
from functools import partial

from pages.lessons import LESSONS
from pages.lessons.kit import class_work
from pages.lessons.kit.lesson import Lesson, NumberGuess, Quiz
from pages.marks import game_cells, gradebook, own_questions, quiz_results, workbook
from pages.marks.gradebook import StudentMarks
from pages.marks.workbook import Cells
from pages.quiz import answers
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key, Room
from pig_core.classroom.plan import QUIZZES, Plan
from pig_core.practice import SKILLS
from pig_core.table.export import to_csv

LESSON_COLUMNS = (
    *("progress", "game", "guess", "guess right", "second guess", "second guess right", "trials"),
    *("first check", "first check right", "last check", "last check right", "wrong idea"),
    *("practice right", "first draft", "explanation", "explanation mark", "comment"),
    *("exit ticket", "exit ticket mark", "exit ticket comment"),
    *("due", "finished on", "late", "peeked"),
)
GAMES = "Games"

Subjects = dict[str, Callable[[StudentMarks], Cells]]  # by title, a student's cells in each


def marks_workbook(key: Key) -> bytes:
    """The class's marks, with a first sheet to paste into a gradebook, and then the detail."""
    room, rows, subjects = _read(key)
    tables: dict[str, Sequence[Cells]] = {
        "Marks": [{"Name": _name(row), "Class": room.name, **_mark(row)} for row in rows],
        "Breakdown": [{"Name": _name(row), **_breakdown(row)} for row in rows],
    }
    if "Quiz" in subjects:
        tables["Skills"] = list(map(_skill_cells, quiz_results.of_skills(rows, room.plan)))
    for title, cells in subjects.items():
        if title != GAMES or any(cell != "" for row in rows for cell in cells(row).values()):
            tables[title] = [{"Name": _name(row), **cells(row)} for row in rows]
    return workbook.to_xlsx(tables)


def marks_csv(key: Key) -> bytes:
    """The class's marks, with one header, and one line for each student."""
    _, rows, subjects = _read(key)
    lines = [_csv_line(row, subjects) for row in rows]
    header = workbook.headings(lines) or ["Name", "Nickname", "Mark", "Out of"]
    return to_csv(header, ([line[heading] for heading in header] for line in lines))


def _csv_line(row: StudentMarks, subjects: Subjects) -> Cells:
    done = sum(mark.entry.is_finished for mark in row.marks.values() if mark.entry)
    line = {"Name": row.name, "Nickname": row.student.nickname, **_mark(row), "Lessons done": done}
    for title, cells in subjects.items():
        for heading, cell in cells(row).items():
            on_one_line = " ".join(cell.split()) if isinstance(cell, str) else cell
            line[heading if title == GAMES else f"{title}: {heading}"] = on_one_line
    return line


def _read(key: Key) -> tuple[Room, list[StudentMarks], Subjects]:
    """The class, its marks, and each subject that it was set or that anyone has worked on."""
    room = rooms().room(key, "owner")
    work = class_work.portfolios(key, room, LESSONS)
    rows = gradebook.rows(key, room, LESSONS, work, with_names=True, live=False)
    subjects: Subjects = {}
    if any(taken for row in rows for taken in row.quizzes.values()):
        subjects["Quiz"] = partial(_quiz_cells, room.plan)
    subjects |= {one.title: partial(_lesson_cells, one) for one in gradebook.set_lessons(room.plan)}
    if room.plan.has_project or any(row.invention.game for row in rows):
        subjects[game_cells.TITLE] = lambda row: _blank_for_none(game_cells.of(row.invention))
    if asked := own_questions.columns(key):
        subjects["Your questions"] = partial(_own_question_cells, asked)
    subjects[GAMES] = _game_cells
    for lesson in LESSONS:  # those that were not set come last
        marks = (row.marks[lesson.slug] for row in rows)
        if any(mark.entry or mark.peek for mark in marks):
            subjects.setdefault(lesson.title, partial(_lesson_cells, lesson))
    return room, rows, subjects


def _name(row: StudentMarks) -> str:
    return row.name or row.student.nickname


def _mark(row: StudentMarks) -> Cells:
    earned, out_of, _ = row.total or ("", "", "")
    return {"Mark": earned, "Out of": out_of, "Note": "; ".join(row.gaps)}


def _breakdown(row: StudentMarks) -> Cells:
    """The points that add up to a student's mark."""
    parts = {
        f"{lesson.title}: {'exit ticket' if task == 'ticket' else task}": points
        for lesson in LESSONS
        for task, points in row.marks[lesson.slug].points.items()
    }
    parts[game_cells.TITLE] = row.invention.points
    parts["Quiz after"] = row.quiz_points
    return {
        "Nickname": row.student.nickname,
        **_mark(row),
        **{
            f"{title} (out of {points.out_of})": (
                points.earned if row.total and not points.unmarked else ""
            )
            for title, points in parts.items()
            if points.out_of
        },
    }


def _quiz_cells(plan: Plan, row: StudentMarks) -> Cells:
    cells: dict[str, object] = {**quiz_results.of_student(row)._asdict()}
    for skill in answers.asked(plan).skills:
        for quiz, when in zip(QUIZZES, ("before", "after"), strict=True):
            answer = row.quizzes[quiz].get(skill)
            cells[f"{SKILLS[skill].title}, {when}"] = answer and int(answer.verdict.right)
            cells[f"{SKILLS[skill].title}, {when}: typed"] = answer and answer.typed
    return _blank_for_none(cells)


def _skill_cells(result: quiz_results.SkillResult) -> Cells:
    idea, students = result.mistake or (None, None)
    cells = {
        "Skill": result.skill.title,
        "Right before": result.before.right,
        "Answered before": result.before.answered,
        "Right after": result.after.right,
        "Answered after": result.after.answered,
        "Change": result.change,
        "Teach again": int(result.needs_teaching),
        "Commonest wrong idea": idea and idea.said,
        "Students with it": students,
    }
    return _blank_for_none(cells)


def _own_question_cells(asked: Sequence[own_questions.Column], row: StudentMarks) -> Cells:
    return {heading: cells.get(row.student.number, "") for heading, cells in asked}


def _game_cells(row: StudentMarks) -> Cells:
    placing = row.placing
    cells = {
        "Tournament place": placing and placing.place,
        "Tournament win rate": placing and round(placing.win_rate, 4),
        "Tournament strategy": placing and placing.rule,
        "Stand-up score": row.stand_up_score,
        "Strategies": " | ".join(f"{one.name}: {one.rule}" for one in row.strategies),
    }
    return _blank_for_none(cells)


def _lesson_cells(lesson: Lesson, row: StudentMarks) -> Cells:
    mark, secret = row.marks[lesson.slug], lesson.experiment.secret
    cells: dict[str, object] = dict.fromkeys(LESSON_COLUMNS)
    cells |= {"progress": mark.status.text, "peeked": mark.peek}
    if secret:
        cells[secret.name] = mark.entry and mark.entry.verdict
    if timing := mark.timing:
        cells |= timing.cells
    if entry := mark.entry:
        prediction, check = entry.wording.prediction, entry.wording.check
        practised = [one.right for one in entry.practice if one]
        cells |= {
            "game": entry.lesson.game_name(entry.rules),
            **_choice_cells("guess", prediction, entry.guess),
            **_choice_cells("second guess", prediction, entry.second_guess),
            "trials": entry.trials,
            **_choice_cells("first check", check, entry.first_check),
            **_choice_cells("last check", check, entry.check),
            "wrong idea": mark.idea and mark.idea.said,
            "practice right": sum(practised) if practised else None,
            "first draft": entry.draft,
            "explanation": entry.explanation,
            "explanation mark": mark.feedback["explanation"].score,
            "comment": mark.feedback["explanation"].comment,
            "exit ticket": entry.ticket,
            "exit ticket mark": mark.feedback["ticket"].score,
            "exit ticket comment": mark.feedback["ticket"].comment,
        }
    return _blank_for_none(cells)


def _blank_for_none(cells: Cells) -> Cells:
    return {heading: "" if cell is None else cell for heading, cell in cells.items()}


def _choice_cells(column: str, question: Quiz | NumberGuess, chosen: int | None) -> Cells:
    """The cells for an answer, and for whether it is right: 1 or 0, so that they add up."""
    if chosen is None:
        return {}
    answer = chosen if isinstance(question, NumberGuess) else question.label(chosen)
    return {column: answer, f"{column} right": int(question.verdict(chosen)[0])}
