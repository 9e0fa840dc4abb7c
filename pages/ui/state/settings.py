"""The settings that every page shares."""

from secrets import randbelow
from typing import Annotated

import msgspec

from pages.ui.state.items import Kept
from pig_core import Rules
from pig_core.table.seating import Table
from pig_core.written_rule.recipes import MAX_SAVED, Saved

MAX_SEED = 999_999_999
Seed = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]

RULES = Kept("rules", Rules, Rules())
TABLE = Kept("table", Table, Table())
CLASS_SEED: Kept[int | None] = Kept("class-seed", Seed | None, None)
STRATEGIES: Kept[tuple[Saved, ...]] = Kept(
    "strategies", Annotated[tuple[Saved, ...], msgspec.Meta(max_length=MAX_SAVED)], ()
)


def new_seed() -> int:
    return 1 + randbelow(999_999)
