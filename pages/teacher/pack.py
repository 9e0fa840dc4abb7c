"""The sheets to print. A pack has all of the teacher's first, and then those to copy."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pages.teacher import activities, graph, homework
from pages.teacher.periods import Period
from pages.teacher.routes import Route
from pages.teacher.standards import STANDARDS
from pages.ui import markup

TICKETS = 6  # to a page
ONE_EACH = "one for each student"


class Page(NamedTuple):
    name: str
    template: str
    values: Mapping[str, object]
    copies: str = ""  # how many to make. A page with none is only for the teacher
    period: Period | None = None  # that it is first needed in

    def html(self, number: int | None = None) -> str:
        return markup.render(
            f"teacher/sheets/{self.template}",
            page=self,
            period=self.period,
            number=number,
            **self.values,
        )


class Pack(NamedTuple):
    sheets: list[str]
    first_to_copy: int  # its page number


def for_period(period: Period) -> list[Page]:
    guide = period.guide
    pages = [Page("Plan", "plan", {"standards": STANDARDS})]
    values = dict(guide.figures or {})
    if guide.wording:
        values |= {"wording": guide.wording, "marks": graph.marks(guide.wording.sheet)}
    if values:
        pages += [
            Page("Answer key", guide.worksheet, values | {"key": True}),
            Page("Worksheet", guide.worksheet, values | {"key": False}, ONE_EACH),
        ]
    else:
        pages.append(Page("Worksheet", guide.worksheet, {"rolls": activities.ROLLS}, ONE_EACH))
    pages.append(
        Page("Exit tickets", "tickets", {"tickets": TICKETS}, f"one for every {TICKETS} students")
    )
    if period.sets_homework:
        pages += [
            Page("Homework key", "homework", {"homework": homework, "key": True}),
            Page("Homework", "homework", {"homework": homework, "key": False}, ONE_EACH),
        ]
    return [page._replace(period=period) for page in pages]


def for_route(route: Route, periods: Sequence[Period]) -> Pack:
    pages = [page for period in periods for page in for_period(period)]
    pages.sort(key=lambda page: bool(page.copies))
    numbered = list(enumerate(pages, 2))  # after the cover
    first_to_copy = next(number for number, page in numbered if page.copies)
    contents = {"route": route, "periods": periods, "pages": numbered, "tickets": TICKETS}
    cover = Page("Cover", "cover", contents | {"first_to_copy": first_to_copy})
    return Pack([page.html(number) for number, page in [(1, cover), *numbered]], first_to_copy)
