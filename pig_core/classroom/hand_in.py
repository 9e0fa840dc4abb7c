"""A project as it was handed in, with the exact answers that need a solve.

The server works those out once, on receiving it, so a class's marks open with no solving.
"""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from operator import attrgetter

import msgspec

from pig_core.invention.answers import Answers
from pig_core.invention.fairness import Fairness
from pig_core.invention.project import Project
from pig_core.invention.sums import Tries

NAME = "name"
PARTS = {
    NAME: attrgetter("name"),
    "die": attrgetter("rules.faces", "rules.weights"),
    "ending": attrgetter("rules.ending"),
    "head start": attrgetter("rules.head_start"),
    "working": attrgetter("working", "is_nearest"),
    "explanation": attrgetter("explanation"),
}


@dataclass(frozen=True)
class HandIn:
    project: Project
    starter_before: float | None  # the starter's chance, or None if it is too long to solve
    starter_after: float | None

    @staticmethod
    def of(project: Project) -> "HandIn":
        """Solve a project, as it was made and as it was finished."""
        before, after = Answers(project.working.rules).fairness, Answers(project.rules).fairness
        return HandIn(project, before and before.starter, after and after.starter)

    @staticmethod
    @lru_cache(1024)
    def from_json(text: str) -> "HandIn":
        return msgspec.json.decode(text, type=HandIn)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def version(self) -> str:
        """A short text that differs if anything in the project does."""
        return digest(self.project)

    @property
    def before(self) -> Fairness | None:
        return None if self.starter_before is None else Fairness(self.starter_before)

    @property
    def after(self) -> Fairness | None:
        return None if self.starter_after is None else Fairness(self.starter_after)

    @property
    def is_fairest(self) -> bool:
        """Whether it is fair, or no head start or ending would make it fairer."""
        return self.after is not None and (self.after.is_fair or self.project.is_nearest)

    @property
    def risk(self) -> Tries:
        return Tries(Answers(self.project.working.rules).risk, self.project.working.risk)

    @property
    def worth(self) -> Tries:
        return Tries(Answers(self.project.working.rules).worth, self.project.working.worth)


def digest(value: object) -> str:
    """A short text that stands for a value."""
    return sha256(msgspec.json.encode(value)).hexdigest()[:16]


def is_same_work(one: Project, other: Project) -> bool:
    """Whether two projects differ in nothing that is marked, which is all but the name."""
    return set(differences(one, other)) <= {NAME}


def differences(one: Project, other: Project) -> list[str]:
    """The parts in which two projects differ, in words."""
    return [part for part, read in PARTS.items() if read(one) != read(other)]
