"""A student's answers to one question, as they are saved. They are judged again when read."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Self

import msgspec

from pages.ui.state.settings import Seed
from pig_core import practice
from pig_core.errors import InputError
from pig_core.practice import LEVELS, SKILLS, Question, Verdict

MOST_TRIES = 3

Text = Annotated[str, msgspec.Meta(max_length=200)]


@dataclass(frozen=True)
class Answers:
    """Which question was asked, and what was typed or chosen, oldest first."""

    skill: str
    level: int
    seed: Seed
    typed: Annotated[tuple[Text, ...], msgspec.Meta(max_length=MOST_TRIES)] = ()
    gave_up: bool = False  # the student asked to see the working

    def __post_init__(self) -> None:
        if self.skill not in SKILLS or self.level not in LEVELS:
            raise ValueError("There is no such question.")  # so a saved one reads as damaged

    @property
    def question(self) -> Question:
        return _question(self.skill, self.level, self.seed)

    @property
    def verdicts(self) -> list[Verdict]:
        return [_verdict(self.skill, self.level, self.seed, text) for text in self.typed]

    @property
    def is_right(self) -> bool:
        return any(verdict.right for verdict in self.verdicts)

    @property
    def is_right_first_time(self) -> bool:
        return any(verdict.right for verdict in self.verdicts[:1])

    @property
    def is_over(self) -> bool:
        """Whether the working may show. The last choice that is left cannot be tried."""
        choices = len(self.question.choices)
        most = min(choices - 1, MOST_TRIES) if choices else MOST_TRIES
        return self.is_right or self.gave_up or len(self.typed) >= most

    def with_answer(self, text: str) -> Self:
        """These answers and one more. An `InputError` says why that one does not count."""
        self.question.judge(text)
        if text.strip() in self.typed:
            raise InputError("You have tried that one. Try another answer.")
        return replace(self, typed=(*self.typed, text.strip()))


_question = lru_cache(1024)(practice.question)


@lru_cache(32_768)
def _verdict(skill: str, level: int, seed: int, text: str) -> Verdict:
    return _question(skill, level, seed).judge_saved(text)
