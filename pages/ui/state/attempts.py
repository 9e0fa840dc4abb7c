"""Which lessons a browser has work for, and what the items of that work are called."""

import re
from functools import lru_cache
from itertools import count
from typing import Annotated, NamedTuple

import msgspec

from pages.ui.state.browser_storage import PRIVATE, BrowserStorage, storage
from pages.ui.state.items import StoredItem
from pig_core import PigError, Rules
from pig_core.variants import VARIANTS

MAX_EXPLANATION = 2_000  # characters
WRITING = ("explanation", "draft")  # the parts that are in a student's own words
JUDGED = ("own", "dealt")  # the parts that are a die and the verdict on it
NO_CLASS = "ASIDE"  # begins the code of work set aside outside a class. No class's code has vowels


def rules_key(rules: Rules) -> str:
    """The end of the name of an item that is kept for each set of rules."""
    return f"{rules.variant}-{rules.goal}-{rules.sides}-{rules.bust_face}"


class Attempt(NamedTuple):
    """One go at a lesson. Each class that a student is in gets a new one."""

    slug: str
    rules: Rules
    room: str = ""  # the code of that class

    @property
    def is_set_aside(self) -> bool:
        """Whether it was done outside a class, and has made way for a file's."""
        return self.room.startswith(NO_CLASS)

    def item_name(self, part: str) -> str:
        room = f"-in-{self.room}" if self.room else ""
        return f"{self.slug}{room}-{part}-{rules_key(self.rules)}"

    def parts(self, copy: BrowserStorage | None = None) -> list[str]:
        """Every part of it that this browser, or a copy of another, has an item for."""
        before = re.escape(self.item_name("|").partition("|")[0])
        variants = "|".join(map(re.escape, VARIANTS))  # "big-pig" ends as "pig" does
        pattern = re.compile(rf"{before}(?!in-)([a-z\d-]+?)-(?:{variants})(?:-\d+){{3}}")
        found = filter(None, map(pattern.fullmatch, list((copy or storage()).texts)))
        return [one[1] for one in found if one[0] == self.item_name(one[1])]

    def texts(self, copy: BrowserStorage | None = None) -> dict[str, str]:
        """The saved text of each part, except "class", which is `latest_room`."""
        saved = (copy or storage()).texts
        return {part: saved[self.item_name(part)] for part in self.parts(copy) if part != "class"}

    def spare_room(self, copy: BrowserStorage | None = None) -> str:
        """A code that no class has, to keep this in the notebook and off its lesson's page."""
        codes = (f"{self.room or NO_CLASS}X{number}" for number in count(1))
        taken = attempts() | attempts(copy)
        return next(code for code in codes if self._replace(room=code) not in taken)

    def lacked_in(self, room: str) -> set[str]:
        """The parts whose answer the attempt in that room has nothing of."""
        answered = set(map(_answer_of, self._replace(room=room).texts()))
        return {part for part in self.texts() if _answer_of(part) not in answered}

    def move_to(self, room: str) -> None:
        """Move each answer that the attempt there lacks, with all its parts. The rest stay."""
        there, texts = self._replace(room=room), self.texts()
        for part in self.lacked_in(room):
            storage().write(there.item_name(part), texts[part])
        arrived = there.texts()
        left = {_answer_of(part) for part, text in texts.items() if arrived.get(part) != text}
        for part in texts:
            if _answer_of(part) not in left:
                storage().write(self.item_name(part), None)

    def erase(self) -> None:
        for part in self.texts():
            storage().write(self.item_name(part), None)


def _answer_of(part: str) -> str:
    """The part that this one belongs with, as a first draft does with its explanation."""
    answer = re.sub(r"-(earlier|verdict|swapped)$", "", part)
    return {"draft": "explanation", "again": "guess"}.get(answer, answer)


_ITEM = re.compile(
    r"(?P<slug>[a-z-]+?)(?:-in-(?P<room>[A-Z\d]+))?"
    r"-(?P<part>guess|again|revealed|explanation|check(?:-\d)?|trials(?:-seed-\d+)?"
    r"|(?:own|dealt-[a-z\d]+)-verdict)"
    r"-(?P<variant>[a-z-]+)-(?P<numbers>\d{1,4}-\d\d?-\d\d?)"
)


@lru_cache(4096)
def _main_part(name: str) -> tuple[Attempt, str] | None:
    if (item := _ITEM.fullmatch(name)) is None:
        return None
    try:
        rules = Rules(item["variant"], *map(int, item["numbers"].split("-")))
    except PigError:
        return None
    return Attempt(item["slug"], rules, item["room"] or ""), item["part"]


def attempts(copy: BrowserStorage | None = None) -> dict[Attempt, list[str]]:
    """Every attempt in this browser, or in a copy of another's, with its main parts."""
    found: dict[Attempt, list[str]] = {}
    for attempt, part in filter(None, map(_main_part, sorted((copy or storage()).texts))):
        found.setdefault(attempt, []).append(part)
    return found


def part_in(name: str, code: str) -> str:
    """What follows the code in the name of a student's work in that class, or else nothing."""
    return "" if name.startswith(PRIVATE) else name.partition(f"-in-{code}-")[2]


def latest_room(slug: str, rules: Rules) -> StoredItem[str]:
    """Which attempt a lesson's page shows to a student who is in no class."""
    code = Annotated[str, msgspec.Meta(pattern=r"^[A-Z0-9]{0,20}$")]
    return StoredItem(Attempt(slug, rules).item_name("class"), code, "")
