"""The settings that every page shares."""

from secrets import randbelow
from typing import Annotated

import msgspec

from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.classroom.work_key import PRACTICE, WorkKey
from pig_core.rule_words.recipes import MAX_SAVED, NamedRule
from pig_core.table.seating import Table

MAX_SEED = 999_999_999
Seed = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]

RULES = StoredItem("rules", Rules, Rules())
TABLE = StoredItem("table", Table, Table())
CLASS_SEED: StoredItem[int | None] = StoredItem("class-seed", Seed | None, None)
# Decides the numbers in the questions that end a student's lessons.
PRACTICE_SEED: StoredItem[int | None] = StoredItem(
    WorkKey(PRACTICE, "seed").name, Seed | None, None
)
# Whether a link, a teacher or the lab has asked for a game that Play has yet to show.
GAME_ASKED_FOR = StoredItem("room-game-asked-for", bool, False)
STRATEGIES: StoredItem[tuple[NamedRule, ...]] = StoredItem(
    "strategies", Annotated[tuple[NamedRule, ...], msgspec.Meta(max_length=MAX_SAVED)], ()
)
# An invented game that is in force only to be played, and the rules that it has replaced.
BORROWED: StoredItem[tuple[Rules, Rules] | None] = StoredItem(
    "room-borrowed-rules", tuple[Rules, Rules], None
)


def borrow_rules(rules: Rules) -> None:
    """Put these rules in force until `give_back_rules`."""
    give_back_rules()
    BORROWED.set((rules, RULES.get()))
    RULES.set(rules)


def give_back_rules() -> None:
    """Restore the rules that a borrowed game replaced, unless others have been chosen since."""
    if borrowed := BORROWED.get():
        game, before = borrowed
        if RULES.get() == game:
            RULES.set(before)
        BORROWED.forget()


def new_seed() -> int:
    return 1 + randbelow(999_999)
