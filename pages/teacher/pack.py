"""The sheets to print, for one period or as a route's pack."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from pages.lessons.kit.lesson import Sheet
from pages.practice import after_lesson, sheets
from pages.quiz.answers import TITLES as QUIZ_TITLES
from pages.teacher import activities, homework, quiz
from pages.teacher.guide import STANDARDS
from pages.teacher.periods import Period
from pages.teacher.project import INVENTING
from pages.teacher.routes import Route
from pages.ui import markup
from pig_core.classroom.marks import FULL_SCORE
from pig_core.classroom.rubric import OUT_OF, RUBRIC
from pig_core.invention.fairness import MEANING
from pig_core.practice import SKILLS, Question

TICKETS = 6  # to a page
MOST_TICKS = 7  # on a graph's axis
ONE_EACH, ONE_FOR_SEVERAL = "one for each student", f"one for every {TICKETS} students"


class Page(NamedTuple):
    name: str
    template: str
    values: Mapping[str, object]
    copies: str = ""  # how many to make. A page with none is only for the teacher
    period: Period | None = None  # that it is first needed in

    def html(self, number: int | None = None) -> str:
        template = f"teacher/sheets/{self.template}"
        return markup.render(template, page=self, period=self.period, number=number, **self.values)


class QuizPage(NamedTuple):
    """One side of a printed quiz."""

    questions: Sequence[Question]
    side: int  # from 0
    period: Period
    copies: str = ONE_EACH

    @property
    def name(self) -> str:
        return QUIZ_TITLES[self.period.quiz] + f" side {self.side + 1}" * bool(self.side)

    def html(self, number: int) -> str:
        title, first = QUIZ_TITLES[self.period.quiz], number - self.side
        footer = f"period {self.period.number} · /{self.period.quiz}"
        printed = sheets.of_questions(self.questions, title, footer=footer, first_sheet=first)
        return printed.sheets[self.side]


class Pack(NamedTuple):
    sheets: list[str]
    first_to_copy: int  # its page number


def for_period(period: Period) -> list[Page]:
    guide = period.guide
    pages = [Page("Plan", "plan", {"standards": STANDARDS})]
    values = dict(guide.figures or {})
    if guide.wording:
        values |= {"wording": guide.wording, "ticks": _axis_ticks(guide.wording.sheet)}
    if values:
        pages += [
            Page("Answer key", guide.worksheet, values | {"key": True}),
            Page("Worksheet", guide.worksheet, values | {"key": False}, ONE_EACH),
        ]
    elif guide.worksheet:
        values = {"rolls": activities.ROLLS, "key": False}
        pages.append(Page("Worksheet", guide.worksheet, values, ONE_EACH))
    if period.topic is INVENTING:
        rubric = {"rubric": RUBRIC, "full_score": FULL_SCORE, "meaning": MEANING, "key": False}
        pages.append(Page("Rubric", "rubric", rubric, ONE_EACH))
    if not period.quiz:
        pages.append(Page("Exit tickets", "tickets", {"tickets": TICKETS}, ONE_FOR_SEVERAL))
    if period.sets_homework:
        pages += [
            Page("Homework key", "homework", {"homework": homework, "key": True}),
            Page("Homework", "homework", {"homework": homework, "key": False}, ONE_EACH),
        ]
    return [page._replace(period=period) for page in pages]


def for_route(route: Route, periods: Sequence[Period]) -> Pack:
    """A route's pack: its cover, all the teacher's pages, and then those to copy."""
    pages: list[Page | QuizPage] = [page for period in periods for page in for_period(period)]
    if route.has_quizzes:
        pages = _with_quizzes(route, periods[0], pages, periods[-1])
    pages.sort(key=lambda page: bool(page.copies))
    numbered = list(enumerate(pages, 2))  # after the cover
    first_to_copy = next(number for number, page in numbered if page.copies)
    contents = {"route": route, "periods": periods, "pages": numbered, "tickets": TICKETS}
    contents |= {"skills": SKILLS, "marks_for_a_lesson": 1 + after_lesson.COUNT}
    contents["marks_for_a_game"] = OUT_OF
    cover = Page("Cover", "cover", contents | {"first_to_copy": first_to_copy})
    return Pack([page.html(number) for number, page in [(1, cover), *numbered]], first_to_copy)


def _with_quizzes(
    route: Route, first: Period, pages: Sequence[Page | QuizPage], last: Period
) -> list[Page | QuizPage]:
    """The pages, between the two quizzes. One key serves both."""
    quizzes, sides = quiz.on_paper(route), range(sheets.page_count(len(route.skills)))
    before, after = (
        [QuizPage(quizzes[one.quiz], side, one) for side in sides] for one in (first, last)
    )
    values = {
        "questions": list(zip(*quizzes.values(), strict=True)),
        "route": route,
        "skills": SKILLS,
    }
    return [Page("Quiz key", "quiz_key", values, period=first), *before, *pages, *after]


def _axis_ticks(sheet: Sheet) -> list[float]:
    """Round numbers up the side of a worksheet's graph, with room for lucky results too."""
    highest = min(1.5 * max(1, *(row[-1] for row in sheet.rows.values())), sheet.most)
    steps = (size * 10**power for power in count(-1) for size in (2, 5, 10))
    step = next(step for step in steps if highest <= MOST_TICKS * step)
    return [tick * step for tick in range(ceil(highest / step) + 1)]
