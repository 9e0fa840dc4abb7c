"""Each skill's meter: the stars earned at its three levels, and the questions in hand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Self

import msgspec

from pages.practice.answers import Answers
from pages.ui.state.items import StoredItem
from pig_core.classroom.work_key import PRACTICE, WorkKey
from pig_core.practice import LEVELS, SKILLS

STARS_A_LEVEL = 2
STARS_A_SKILL = STARS_A_LEVEL * len(LEVELS)
MOST_STARS = STARS_A_SKILL * len(SKILLS)


@dataclass(frozen=True)
class Meter:
    """One skill's saved practice. It keeps only the answers that hold a star, so it stays small.

    An answer that is right first time fills a star. One that is right later fills half of the next.
    """

    earned: Annotated[tuple[Answers, ...], msgspec.Meta(max_length=STARS_A_SKILL)] = ()
    in_hand: Annotated[tuple[Answers, ...], msgspec.Meta(max_length=len(LEVELS))] = ()

    def stars(self, level: int) -> float:
        right = [one for one in self.earned if one.level == level and one.is_right]
        whole = sum(one.is_right_first_time for one in right)
        return min(whole + (len(right) > whole) / 2, STARS_A_LEVEL)

    @property
    def whole_stars(self) -> int:
        return sum(int(self.stars(level)) for level in LEVELS)

    def is_full(self, level: int) -> bool:
        return self.stars(level) == STARS_A_LEVEL

    def next_level(self, start: int = LEVELS[0]) -> int | None:
        """The first level that is not full, from `start` and then from the lowest."""
        in_turn = sorted(LEVELS, key=lambda level: level < start)
        return next((level for level in in_turn if not self.is_full(level)), None)

    def at(self, level: int) -> Answers | None:
        """The question in hand at a level."""
        return next((one for one in self.in_hand if one.level == level), None)

    def holding(self, answers: Answers) -> Self:
        """This meter, with a question in place of its level's last. The latest comes last."""
        others = {one.level: one for one in self.in_hand if one.level != answers.level}
        return replace(self, in_hand=(*others.values(), answers))

    def credited(self, answers: Answers) -> Self:
        """This meter, with any star or half of one that these answers add."""
        kept = (one for one in self.earned if one.level != answers.level or one.is_right_first_time)
        more = replace(self, earned=(*kept, answers)[-STARS_A_SKILL:])
        is_new = answers not in self.earned
        return more if is_new and more.stars(answers.level) > self.stars(answers.level) else self


def item(skill: str) -> StoredItem[Meter]:
    return StoredItem(WorkKey(PRACTICE, "meter", topic=skill).name, Meter, Meter())


def of_every_skill() -> dict[str, Meter]:
    return {skill: item(skill).get() for skill in SKILLS}


def total(meters: Iterable[Meter]) -> int:
    return sum(meter.whole_stars for meter in meters)


def credit(answers: Answers) -> None:
    """Save any star that these answers add to their skill's meter."""
    saved = item(answers.skill)
    if (more := saved.get().credited(answers)) != saved.get():
        saved.set(more)


def suggestion(after: str = "") -> tuple[str, int] | None:
    """The skill and level to do next: the lowest level that is not full, in teaching order.

    Skills up to and including `after` come last.
    """
    keys = list(SKILLS)
    start = keys.index(after) + 1 if after else 0
    left = [(key, item(key).get().next_level()) for key in keys[start:] + keys[:start]]
    return min(((key, level) for key, level in left if level), key=lambda one: one[1], default=None)
