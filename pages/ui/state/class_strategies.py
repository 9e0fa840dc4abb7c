"""Which of a browser's strategies belong to a class. The others are never sent to it."""

from collections.abc import Iterable

from pages.ui.state.items import StoredItem
from pages.ui.state.settings import STRATEGIES
from pig_core.written_rule.recipes import MAX_SAVED, NamedRule, merged


def made_in(code: str) -> StoredItem[tuple[NamedRule, ...]]:
    """Those that were saved in the class, or handed in to it."""
    return StoredItem(f"room-strategies-{code}", STRATEGIES.kind, ())


def add(code: str, strategies: Iterable[NamedRule]) -> None:
    made = made_in(code)
    made.set(tuple(dict.fromkeys([*made.get(), *strategies]))[-MAX_SAVED:])


def remove(code: str, strategy: NamedRule) -> None:
    """It may have been renamed to fit on the shelf, so it is also known by its rule."""
    made, others = made_in(code), [one for one in STRATEGIES.get() if one != strategy]
    made.set(tuple(one for one in made.get() if one.rule != strategy.rule or one in others))


def put_on_shelf(code: str) -> None:
    if (shelf := merged(STRATEGIES.get(), made_in(code).get())) != STRATEGIES.get():
        STRATEGIES.set(shelf)
