"""A question with choices. An answer is a press, so it reaches the server before any later one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pages.ui import markup
from pages.ui.components import kit
from pages.ui.state.items import StoredItem

T = TypeVar("T")


def show(
    item: StoredItem[int | None],
    ask: str,
    wordings: Sequence[str],
    save: Callable[[int], None] | None = None,
) -> int | None:
    """Draw a question, and return the index of its answer, which `save` or else `item` stores."""
    html = markup.render("ui/components/macros:choices", name=item.name, ask=ask, choices=wordings)
    show_html(item.name, html, range(len(wordings)), item.get(), save or item.set)
    return item.get()


def show_html(
    key: str, html: str, values: Sequence[T], chosen: T | None, save: Callable[[T], None]
) -> None:
    """Draw a question from `html`: a legend, and a radio button for each value, numbered from 0."""

    def choose(place: int) -> None:
        if place in range(len(values)):
            save(values[place])

    place = values.index(chosen) if chosen in values else None
    kit.show_control(__name__, key, {"html": html, "chosen": place}, int, choose)
