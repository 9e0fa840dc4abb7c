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


def rules_key(rules: Rules) -> str:
    """The end of the name of an item that is kept for each set of rules."""
    return f"{rules.variant}-{rules.goal}-{rules.sides}-{rules.bust_face}"


class Attempt(NamedTuple):
    """One go at a lesson. Each class that a student is in gets a new one."""

    slug: str
    rules: Rules
    room: str = ""  # the code of that class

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

    def spare_room(self, copy: BrowserStorage | None = None) -> str:
        """A code that no class has, to keep this in the notebook and out of its class."""
        codes = (f"{self.room}X{number}" for number in count(1))
        taken = attempts() | attempts(copy)
        return next(code for code in codes if self._replace(room=code) not in taken)

    def move_to(self, room: str) -> None:
        """A part that is different there is left where it is."""
        browser = storage()
        for part in set(self.parts()) - {"class"}:  # that one is `latest_room`
            old, new = self.item_name(part), self._replace(room=room).item_name(part)
            if browser.texts.get(new, text := browser.texts[old]) == text:
                browser.write(new, text)
                browser.write(old, None)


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
