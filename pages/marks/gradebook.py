"""A class's marks: a row for each student, from their kept work and the teacher's own records."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pages.lessons import LESSONS
from pages.lessons.kit import class_work
from pages.lessons.kit.class_work import Portfolio
from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import Lesson, WrongIdea
from pages.marks import game_mark, scoring, status
from pages.marks.game_mark import GameMark
from pages.marks.scoring import Points
from pages.marks.status import LessonStatus, Timing
from pages.quiz import answers
from pages.quiz.answers import QuizAnswers
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key, Room, Student
from pig_core.classroom.conduct import Conduct
from pig_core.classroom.marks import WRITINGS, Feedback, Placing, Writing
from pig_core.classroom.plan import QUIZ_AFTER, QUIZZES, Plan, Task
from pig_core.rule_words.recipes import NamedRule
from pig_core.words import plural


class LessonMark(NamedTuple):
    """One student's mark in one lesson."""

    entry: Entry | None
    status: LessonStatus
    feedback: Mapping[Writing, Feedback]
    points: Mapping[Task, Points]  # for each task that counts
    timing: Timing | None  # if the lesson has a due date
    peek: str  # in words, if they peeked

    @property
    def idea(self) -> WrongIdea | None:
        """The wrong idea that their choices show, preferring the check to their guesses."""
        if (entry := self.entry) is None:
            return None
        checked = (entry.wording.check.idea(answer) for answer in entry.check_answers[:1])
        guesses = (one for one in (entry.second_guess, entry.guess) if one is not None)
        guessed = map(entry.wording.prediction.idea, guesses)
        return next(filter(None, (*checked, *guessed)), None)

    def writing(self, part: Writing) -> str:
        return self.entry.writing(part) if self.entry else ""

    @property
    def total(self) -> Points:
        return scoring.total(self.points.values())


class StudentMarks(NamedTuple):
    student: Student
    name: str  # empty until the teacher gives one, or while names are hidden
    marks: dict[str, LessonMark]  # by lesson
    quizzes: Mapping[str, QuizAnswers]
    quiz_points: Points
    invention: GameMark
    strategies: Sequence[NamedRule]
    placing: Placing | None
    stand_up_score: int | None
    is_absent: bool  # a period is on, and they are not signed in

    @property
    def total(self) -> Points | None:
        """The mark for the lessons, the game and the quiz, or None if their work is private."""
        parts = [
            *(mark.total for mark in self.marks.values()),
            self.quiz_points,
            self.invention.points,
        ]
        return scoring.total(parts) if self.student.consent == "yes" else None

    @property
    def gaps(self) -> list[str]:
        """The reasons, other than wrong answers, why the mark may be low."""
        if (total := self.total) is None:
            return ["Keeps their work private"]
        counted = [mark for mark in self.marks.values() if mark.points]
        to_come = [one for one in counted if one.timing and one.timing.is_open]
        missed = sum(not mark.entry and mark not in to_come for mark in counted)
        unanswered = self.quiz_points.out_of - len(self.quizzes[QUIZ_AFTER])
        game = self.invention
        is_due = not (game.timing and game.timing.is_open)
        gaps = {
            f"{total.unmarked} to mark": total.unmarked,
            f"{plural(missed, 'lesson')} not started": missed,
            f"{plural(len(to_come), 'lesson')} not due yet": len(to_come),
            f"game not {'handed in' if is_due else 'due yet'}": game.counts and not game.game,
            "game changed since it was marked": game.counts and game.scores and game.needs_marking,
            f"quiz not {'finished' if self.quizzes[QUIZ_AFTER] else 'taken'}": unanswered,
        }
        return [words for words, count in gaps.items() if count]


def set_lessons(plan: Plan) -> list[Lesson]:
    """The lessons that the class has been set or led through, or is on."""
    chosen = {plan.activity, *plan.lessons, *(one.lesson for one in plan.deadlines)}
    chosen |= {lesson for lesson, _ in plan.progress.opened}
    return [one for one in LESSONS if one.slug in chosen]


def with_uncounted_writing(
    plan: Plan, lessons: Sequence[Lesson], rows: Sequence[StudentMarks]
) -> list[Lesson]:
    """The lessons with writing that was set and done, and that the teacher has yet to begin on."""

    def waits(slug: str, part: Writing) -> bool:
        marks = (row.marks[slug] for row in rows)
        is_set = part in plan.tasks_set(slug)
        return is_set and any(mark.writing(part) and part not in mark.points for mark in marks)

    return [one for one in lessons if any(waits(one.slug, part) for part in WRITINGS)]


def rows(
    key: Key,
    room: Room,
    lessons: Sequence[Lesson],
    work: dict[int, Portfolio],
    with_names: bool,
    live: bool = True,
) -> list[StudentMarks]:
    """Every student's marks, sorted by name and then nickname.

    If `live`, a status takes account of the class's step and of time spent idle.
    """
    book, now = rooms().marks, time.time()
    names, feedback = rooms().register.names(key) if with_names else {}, book.feedback(key)
    plan, led_at, played = room.plan, room.led, book.tournament(key)
    conduct, scores = rooms().conduct.of_class(key), rooms().game_scores(key)
    counted = {one: scoring.counted_tasks(plan, one.slug, feedback) for one in lessons}
    quizzes = {
        student: {quiz: answers.read(quiz, plan, done.items) for quiz in QUIZZES}
        for student, done in work.items()
    }
    games, games_count = rooms().inventions.of_class(key), game_mark.counts(plan, feedback)
    quiz_counts = any(taken[QUIZ_AFTER] for taken in quizzes.values())

    def mark(student: Student, done: Portfolio, lesson: Lesson) -> LessonMark:
        entry = done.entries.get(lesson.slug)
        is_here = live and student.status == "here"
        live_plan = plan if is_here and plan.activity == lesson.slug else None
        since = max(done.changed.get(lesson.slug, 0), led_at if live_plan else 0)
        is_current = live_plan or since == max(done.changed.values(), default=0)
        is_free = is_here and not (plan.paused or plan.asking)
        idle_minutes = int((now - since) // 60) if is_current and is_free else 0
        noted = conduct.get((student.number, lesson.slug), Conduct())
        shares_writing = student.consent == "yes"
        finished_at = noted.finished_at
        if not finished_at and entry and entry.is_finished:
            finished_at = done.changed.get(lesson.slug)  # it was handed in, and not opened since
        deadline = plan.deadline(lesson.slug) if shares_writing else None
        given = {
            part: feedback.get((student.number, lesson.slug, part), Feedback()) for part in WRITINGS
        }
        return LessonMark(
            entry,
            status.of_lesson(entry, live_plan, idle_minutes, shares_writing),
            given,
            {task: scoring.points(task, entry, given) for task in counted[lesson]},
            status.timing(deadline, finished_at) if deadline else None,
            status.PEEKS[noted.peek],
        )

    def row(student: Student) -> StudentMarks:
        done = work.get(student.number, class_work.NOTHING)
        taken = quizzes.get(student.number, {quiz: {} for quiz in QUIZZES})
        return StudentMarks(
            student,
            names.get(student.number, ""),
            {lesson.slug: mark(student, done, lesson) for lesson in lessons},
            taken,
            Points(answers.score(taken[QUIZ_AFTER]), quiz_counts * len(answers.asked(plan).skills)),
            game_mark.of(student, games.get(student.number), plan, feedback, games_count),
            done.strategies,
            played.placing(student.nickname) if played else None,
            scores.get(student.nickname),
            plan.is_on and student.status == "away",
        )

    found = map(row, rooms().everyone(key))
    return sorted(found, key=lambda row: (not row.name, row.name.casefold(), row.student.nickname))
