"""The name of one piece of lesson work, in a browser, a notebook file or a class's store."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Annotated, Any

import msgspec

from pig_core.errors import PigError
from pig_core.rules import Rules

LAB, PRACTICE = "lab", "practice"  # the `lesson` of missions, and of practice questions
NO_ATTEMPTS = (LAB, PRACTICE)  # each of their items stands alone

Count = Annotated[int, msgspec.Meta(ge=0, le=2**31)]


@dataclass(frozen=True)
class WorkKey:
    """One part of one attempt at a lesson, such as the guess in "risk" under classic rules."""

    lesson: str
    part: str
    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
    seed: Count | None = None  # of an experiment whose dice a link shared
    earlier: Count = 0  # numbers the attempts that have made way for the one on the lesson's page
    projector: str = ""  # the code of a class, if this is its teacher's demonstration
    topic: str = ""  # in practice: the key of a skill, or the lesson that the questions end
    number: Count = 0  # of one of a topic's questions, from 1

    @property
    def answer(self) -> tuple[str, int | None]:
        """The answer that this part belongs with, as a first draft does with its explanation."""
        part = self.part.partition("-")[0]
        return {"draft": "explanation", "again": "guess"}.get(part, part), self.seed

    @property
    def name(self) -> str:
        """The key as JSON, without defaults, so a new field here or in `Rules` renames nothing."""
        return _name(self)


@lru_cache(8192)
def _name(key: WorkKey) -> str:
    return msgspec.json.encode(_without_defaults(key), order="sorted").decode()


def _without_defaults(record: WorkKey | Rules) -> dict[str, Any]:
    values = ((field, getattr(record, field.name)) for field in fields(record))
    return {
        field.name: _without_defaults(value) if isinstance(value, Rules) else value
        for field, value in values
        if value != field.default
    }


@lru_cache(8192)
def key_named(name: str) -> WorkKey | None:
    """The key with this `name`, or None for an item that is not lesson work."""
    try:
        key = msgspec.json.decode(name, type=WorkKey)
    except (msgspec.DecodeError, PigError, RecursionError, UnicodeError):
        return None
    return key if key.name == name else None


def lesson_of(name: str) -> str:
    return key.lesson if (key := key_named(name)) else ""
