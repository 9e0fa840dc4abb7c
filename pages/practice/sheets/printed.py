"""The pages of a practice sheet and of its key."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypedDict, Unpack

from pages.practice import pictures
from pages.ui import markup
from pig_core.practice import SKILLS, Question, WrongIdea, sets

TO_A_PAGE = 5


class Printed(NamedTuple):
    """The HTML of each page."""

    sheets: list[str]
    keys: list[str]


class Labels(TypedDict, total=False):
    """What a page may say of itself, beside its title."""

    version: str  # a letter
    footer: str
    first_sheet: int  # page numbers, in a pack
    first_key: int


def page_count(questions: int) -> int:
    """How many pages a sheet has. Its key has as many again."""
    return ceil(questions / TO_A_PAGE)


def pages(
    skills: Sequence[str],
    level: int | None,
    seed: int,
    title: str,
    *,
    count: int | None = None,
    **labels: Unpack[Labels],
) -> Printed:
    """A sheet and its key, with `count` questions, or else one for each skill."""
    [questions] = sets.versions(skills, level, seed, len(skills) if count is None else count)
    return of_questions(questions, title, **labels)


def of_questions(questions: Sequence[Question], title: str, **labels: Unpack[Labels]) -> Printed:
    """A sheet of these questions, and its key."""
    numbered = list(enumerate(questions, 1))
    paged = [numbered[at : at + TO_A_PAGE] for at in range(0, len(numbered), TO_A_PAGE)]

    def render(key: bool, first_number: int | None) -> list[str]:
        return [
            markup.render(
                "practice/sheets/sheet",
                key=key,
                title=title,
                version=labels.get("version", ""),
                footer=labels.get("footer", ""),
                questions=page,
                total=len(questions),
                side=at + 1,
                sides=len(paged),
                number=first_number and first_number + at,
                skills=SKILLS,
                picture=pictures.html,
                wrong_by_idea=_wrong_by_idea,
            )
            for at, page in enumerate(paged)
        ]

    return Printed(render(False, labels.get("first_sheet")), render(True, labels.get("first_key")))


def _wrong_by_idea(question: Question) -> dict[WrongIdea, list[str]]:
    grouped: dict[WrongIdea, list[str]] = {}
    for text, idea in question.wrong_words:
        grouped.setdefault(idea, []).append(text)
    return grouped
