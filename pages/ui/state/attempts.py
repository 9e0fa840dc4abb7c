"""Which lessons this browser has work for, and what the items of that work are called."""

import re
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec

from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pig_core import PigError, Rules
from pig_core.variants import VARIANTS


class Attempt(NamedTuple):
    """One go at a lesson. Each class that a student takes it with gets a new one."""

    slug: str
    rules: Rules
    room: str = ""  # the code of that class

    def item_name(self, part: str) -> str:
        rules, room = self.rules, f"-in-{self.room}" if self.room else ""
        return (
            f"{self.slug}{room}-{part}-{rules.variant}-{rules.goal}-{rules.sides}-{rules.bust_face}"
        )

    def parts(self) -> list[str]:
        """Every part of it that this device has an item for."""
        before = re.escape(self.item_name("|").partition("|")[0])
        variants = "|".join(map(re.escape, VARIANTS))  # "big-pig" ends as "pig" does
        pattern = re.compile(rf"{before}(?!in-)([a-z\d-]+?)-(?:{variants})(?:-\d+){{3}}")
        found = filter(None, map(pattern.fullmatch, list(storage().texts)))
        return [one[1] for one in found if one[0] == self.item_name(one[1])]


_ITEM = re.compile(
    r"(?P<slug>[a-z-]+?)(?:-in-(?P<room>[A-Z\d]+))?"
    r"-(?P<part>guess|revealed|explanation|check(?:-\d)?|trials(?:-seed-\d+)?)"
    r"-(?P<variant>[a-z-]+)-(?P<numbers>\d{1,4}-\d\d?-\d\d?)"
)


def attempts() -> dict[Attempt, list[str]]:
    """Every attempt that this device has work for, with the names of its main parts."""
    found: dict[Attempt, list[str]] = {}
    for item in filter(None, map(_ITEM.fullmatch, sorted(storage().texts))):
        with suppress(PigError):
            rules = Rules(item["variant"], *map(int, item["numbers"].split("-")))
            found.setdefault(Attempt(item["slug"], rules, item["room"] or ""), []).append(
                item["part"]
            )
    return found


def latest_room(slug: str, rules: Rules) -> StoredItem[str]:
    """Which attempt a lesson's page shows when no teacher is leading it."""
    code = Annotated[str, msgspec.Meta(pattern=r"^[A-Z0-9]{0,20}$")]
    return StoredItem(Attempt(slug, rules).item_name("class"), code, "")
