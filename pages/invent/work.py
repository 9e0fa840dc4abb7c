"""The saved items of a student's invention, and the project that they add up to."""

from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from pages.ui.state.browser_storage import Items
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.classroom import invention_items
from pig_core.invention import fixes
from pig_core.invention.project import Draft, Favoured, Project, Working, tidy_name

T = TypeVar("T")
SumName = Literal["risk", "worth"]
Record = Annotated[
    tuple[fixes.Fix, ...], msgspec.Meta(max_length=len(fixes.KINDS) * fixes.MOST_KEPT)
]

MAKE, PREDICT, WATCH, MAKE_FAIR, SHARE = STEPS = range(1, 6)

DRAFT = StoredItem(invention_items.DRAFT, Draft, Draft())
NAME = StoredItem(invention_items.NAME, str, "")
STEP = StoredItem(invention_items.STEP, Annotated[int, msgspec.Meta(ge=MAKE, le=SHARE)], MAKE)


def has_begun(copy: Items | None = None) -> bool:
    """Whether a game has been picked to start from."""
    return DRAFT.name in (copy or DRAFT.home).texts


def made() -> Rules:
    """The game as it was made in step 1. It raises `InputError` if the draft is not yet a game."""
    return DRAFT.get().rules


def of_game(part: str, kind: Any, default: T, rules: Rules | None = None) -> StoredItem[T]:
    """An item of working that holds for one die with one ending: by default, the draft's."""
    return StoredItem(invention_items.of_game(part, rules or made()), kind, default)


def of_sum(
    which: SumName, part: str, kind: Any, default: T, rules: Rules | None = None
) -> StoredItem[T]:
    """An item of work on one of the sums, which holds for every die that has the same answer."""
    odds = (rules or made()).odds
    answer = odds.risk if which == "risk" else odds.mean_gain
    return StoredItem(invention_items.of_sum(f"{which}-{part}", answer), kind, default)


def prediction(rules: Rules | None = None) -> StoredItem[Favoured | None]:
    return of_game(invention_items.PREDICTION, Favoured | None, None, rules)


def tries(which: SumName, rules: Rules | None = None) -> StoredItem[tuple[str, ...]]:
    return of_sum(which, invention_items.TRIES, tuple[str, ...], (), rules)


def fixes_tried(rules: Rules | None = None) -> StoredItem[Record]:
    return of_game(invention_items.FIXES, Record, (), rules)


def fix(rules: Rules | None = None) -> StoredItem[Rules]:
    """The game with the ending and the head start that were chosen to make it fair."""
    return of_game(invention_items.FIX, Rules, rules or made(), rules)


def explanation(rules: Rules | None = None) -> StoredItem[str]:
    return of_game(invention_items.EXPLANATION, str, "", rules)


def finished() -> Rules:
    """The game as it stands, which always has the draft's die."""
    return current().rules


def current(copy: Items | None = None) -> Project:
    """The project of whoever is here, or the one in `copy`.

    It raises `InputError` if the draft is not yet a game.
    """

    def read(item: StoredItem[T]) -> T:
        return replace(item, copy=copy).get()

    rules = read(DRAFT).rules
    fixed = read(fix(rules))
    if (fixed.faces, fixed.weights) != (rules.faces, rules.weights):
        fixed = rules
    typed = read(tries("risk", rules)), read(tries("worth", rules))
    return Project(
        tidy_name(read(NAME)),
        fixed,
        Working(rules, read(prediction(rules)), *typed),
        read(explanation(rules)),
        any(one.rules == fixed and one.is_nearest for one in read(fixes_tried(rules))),
    )
