"""A student's answers to a quiz. Each is saved with its question's seed, and judged when read."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple
from zlib import crc32

import msgspec

from pages.ui.server.rooms import rooms
from pages.ui.shell import room, sync
from pages.ui.state.browser_storage import Items
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import Seed, new_seed
from pig_core.classroom.plan import QUIZ_AFTER, QUIZ_BEFORE, Plan, QuizPlan
from pig_core.classroom.work import QUIZ_ANSWER
from pig_core.classroom.work_key import WorkKey
from pig_core.errors import InputError
from pig_core.practice import LEVELS, SKILLS, Question, Verdict, question

TITLES = {QUIZ_BEFORE: "Quiz before", QUIZ_AFTER: "Quiz after"}
ICON = "✏️"
EVERY_SKILL = QuizPlan(tuple(SKILLS))
GUEST_SEED: StoredItem[int | None] = StoredItem("quiz-seed", Seed | None, None)
DRAWS = 20  # in search of another answer, which a question about a fair coin may not have
UNANSWERED = Verdict(False, "", None)


@dataclass(frozen=True)
class SavedAnswer:
    level: Annotated[int, msgspec.Meta(ge=LEVELS[0], le=LEVELS[-1])]
    seed: Annotated[int, msgspec.Meta(ge=0)]
    typed: str  # empty for "I don't know"


class JudgedAnswer(NamedTuple):
    question: Question
    typed: str
    verdict: Verdict


QuizAnswers = dict[str, JudgedAnswer]  # by skill


def asked(plan: Plan | None) -> QuizPlan:
    """What the quizzes ask of a class with this plan, or else of a guest."""
    return plan.quiz if plan and plan.quiz else EVERY_SKILL


def _item(quiz: str, skill: str, copy: Items | None = None) -> StoredItem[SavedAnswer | None]:
    return StoredItem(WorkKey(quiz, QUIZ_ANSWER, topic=skill).name, SavedAnswer, None, copy)


def read(quiz: str, plan: Plan | None, copy: Items | None = None) -> QuizAnswers:
    """The answers so far of whoever is here, or of the student who has these items."""
    saved = {skill: _item(quiz, skill, copy).get() for skill in asked(plan).skills}
    return {skill: _judged(skill, answer) for skill, answer in saved.items() if answer}


def score(answers: QuizAnswers) -> int:
    return sum(one.verdict.right for one in answers.values())


@lru_cache(8192)  # two quizzes of the largest class
def _judged(skill: str, answer: SavedAnswer) -> JudgedAnswer:
    posed, verdict = question(skill, answer.level, answer.seed), UNANSWERED
    with suppress(InputError):
        verdict = posed.judge(answer.typed)
    return JudgedAnswer(posed, answer.typed, verdict)


def my_question(quiz: str, skill: str, level: int) -> Question:
    """The question for whoever is here. That of the second quiz has another answer."""
    if member := room.member():
        secret = member.card_hash  # which is never sent to a browser
    else:
        if GUEST_SEED.get() is None:
            GUEST_SEED.set(new_seed())
        secret = str(GUEST_SEED.get())
    drawn = (question(skill, level, crc32(f"{secret} {skill} {n}".encode())) for n in range(DRAWS))
    chosen = first = next(drawn)
    if quiz == QUIZ_AFTER:
        for chosen in drawn:
            if chosen.answer != first.answer:
                break
    return chosen


def save(quiz: str, posed: Question, typed: str) -> None:
    """Save a first answer. A class's goes straight to the server, which takes none from devices."""
    item, answer = _item(quiz, posed.skill), SavedAnswer(posed.level, posed.seed, typed)
    if room.member() and (sign_in := room.sign_in()):
        rooms().work.record(*sign_in, item.name, msgspec.json.encode(answer).decode())
        sync.fetch()
    elif item.get() is None:
        item.set(answer)
