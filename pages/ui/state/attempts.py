"""Attempts at lessons, and the saved items that each is made of."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from pages.ui.state.browser_storage import Items
from pages.ui.state.class_folder import my_work
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey, key_named

MAX_EXPLANATION = 2_000  # characters
WRITING = ("explanation", "draft", "ticket")  # the parts that are in a student's own words
JUDGED = ("own", "dealt")  # the parts that are a die and the verdict on it
ANSWERS = (
    *("guess", "again", "trials", "explanation", "check", "check-2", "ticket"),
    *("own-verdict", "dealt-verdict"),
)


class Attempt(NamedTuple):
    """One go at a lesson, under one set of rules."""

    slug: str
    rules: Rules
    earlier: int = 0  # this and the next are as in `WorkKey`
    projector: str = ""

    @classmethod
    def of(cls, key: WorkKey) -> "Attempt":
        return cls(key.lesson, key.rules, key.earlier, key.projector)

    def key(self, part: str, seed: int | None = None) -> WorkKey:
        return WorkKey(self.slug, part, self.rules, seed, self.earlier, self.projector)

    def item_name(self, part: str) -> str:
        return self.key(part).name

    def texts(self, items: Items | None = None) -> dict[WorkKey, str]:
        """The saved text of each of its parts."""
        return {key: text for key, text in _keyed(items).items() if Attempt.of(key) == self}

    def unused(self, *places: Items) -> "Attempt":
        """An earlier attempt at the same lesson that none of these places has."""
        taken = {Attempt.of(key) for items in places for key in _keyed(items)}
        return next(one for n in count(1) if (one := self._replace(earlier=n)) not in taken)

    def move_to(self, other: "Attempt") -> None:
        for key, text in self.texts().items():
            my_work().write(replace(key, earlier=other.earlier).name, text)
        self.erase()

    def erase(self) -> None:
        for key in self.texts():
            my_work().write(key.name, None)


def _keyed(items: Items | None) -> dict[WorkKey, str]:
    texts = (items or my_work()).texts
    return {key: text for name, text in texts.items() if (key := key_named(name))}


def attempts(items: Items | None = None) -> dict[Attempt, list[WorkKey]]:
    """Every attempt that has been begun, with the keys of its answers. Projectors' are left out."""
    found: dict[Attempt, list[WorkKey]] = {}
    for key in sorted(_keyed(items), key=lambda key: (key.earlier, key.name)):
        if key.part in (*ANSWERS, "revealed") and not key.projector:
            found.setdefault(Attempt.of(key), []).append(key)
    return found
