"""The questions that end a lesson. A class's marks come from the first try at each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated

import msgspec
import streamlit as st

from pages.practice import asking, meters
from pages.practice.answers import Answers
from pages.ui import markup
from pages.ui.components.buttons import Button
from pages.ui.shell import navigation, room
from pages.ui.state.browser_storage import Items
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import MAX_SEED, PRACTICE_SEED, new_seed
from pig_core.classroom.work_key import PRACTICE, WorkKey
from pig_core.practice import SKILLS, Verdict

COUNT = 3
NUMBERS = range(1, COUNT + 1)


@dataclass(frozen=True)
class Progress:
    """How many of a lesson's questions have been left behind, and the answers to the next."""

    done: Annotated[int, msgspec.Meta(ge=0, le=COUNT)] = 0
    answers: Answers | None = None


def topics(skills: Sequence[str]) -> list[tuple[str, int]]:
    """Each question's skill and level. A skill is at level 1, or at 2 when it comes round again."""
    return [(skills[at % len(skills)], 1 if at < len(skills) else 2) for at in range(COUNT)]


def first_attempts(
    slug: str, skills: Sequence[str], copy: Items | None = None
) -> Sequence[Verdict | None]:
    """The verdict on the first try at each question, or None for one that has not been answered."""
    tries = (_first_try(slug, number, copy).get() for number in (NUMBERS if skills else ()))
    return [next(iter(one.verdicts), None) if one else None for one in tries]


def show(slug: str, skills: Sequence[str]) -> None:
    """Draw the question that the student has reached, or else how they did."""
    if not skills:
        return
    if PRACTICE_SEED.get() is None:
        PRACTICE_SEED.set(new_seed())
    number, answers = _reached(slug, skills)
    verdicts = first_attempts(slug, skills)
    if answers is None:
        _show_result(skills, verdicts)
        return
    markup.show(
        "practice/macros:lesson_step",
        verdicts=verdicts,
        number=number,
        answers=answers,
        skill=SKILLS[answers.skill],
        meter=meters.item(answers.skill).get(),
        stakes=_stakes(slug),
    )

    def save(more: Answers) -> None:
        if not answers.typed:
            _first_try(slug, number).set(more)
        _progress(slug).set(Progress(number - 1, more))

    place = asking.Place(f"practice-after-{slug}", lambda: _reached(slug, skills)[1], save)
    label = "Next question" if number < COUNT else "Finish"
    asking.show(place, answers, Button(label, lambda: _progress(slug).set(Progress(number))))


def _stakes(slug: str) -> str:
    """What a student in a class should know before their first try."""
    if not (member := room.member()) or member.consent != "yes":
        return ""
    is_set = "practice" in member.room.plan.tasks_set(slug)
    return f"Your first try counts {'for your mark' if is_set else 'if your teacher sets this'}."


def _show_result(skills: Sequence[str], verdicts: Sequence[Verdict | None]) -> None:
    practised = {skill: meters.item(skill).get() for skill, _ in topics(skills)}
    markup.show("practice/macros:lesson_result", verdicts=verdicts, meters=practised, skills=SKILLS)
    weakest = min(practised, key=lambda skill: practised[skill].whole_stars)
    with st.container(key="more-practice", width="content"):
        st.page_link(
            navigation.page(PRACTICE),
            label="Win more stars in Practice",
            icon="⭐",
            query_params={"skill": weakest},
        )


def _first_try(slug: str, number: int, copy: Items | None = None) -> StoredItem[Answers | None]:
    key = WorkKey(PRACTICE, "first-try", topic=slug, number=number)
    return StoredItem(key.name, Answers, None, copy)


def _progress(slug: str) -> StoredItem[Progress]:
    return StoredItem(WorkKey(PRACTICE, "progress", topic=slug).name, Progress, Progress())


def _reached(slug: str, skills: Sequence[str]) -> tuple[int, Answers | None]:
    """The number of the question to show, and its answers: None once all are done.

    The first tries have the last word, since a class may keep one that this device did not make.
    """
    progress = _progress(slug).get()
    for number, (skill, level) in zip(NUMBERS, topics(skills), strict=True):
        first, later = _first_try(slug, number).get(), progress.answers
        if not (first and first.typed):
            return number, Answers(
                skill, level, question_seed(PRACTICE_SEED.get() or 0, slug, number)
            )
        if number > progress.done:
            follows_on = later and replace(later, typed=later.typed[:1], gave_up=False) == first
            return number, later if follows_on else first
    return COUNT, None


def question_seed(student: int, slug: str, number: int) -> int:
    """A question's seed, from the student's. It tells nothing of their other questions."""
    digest = sha256(f"{student} {slug} {number}".encode()).digest()
    return int.from_bytes(digest, "big") % MAX_SEED
