"""A question with choices. An answer is a press, so it reaches the server before any later one."""

from collections.abc import Callable, Sequence

from pages.ui import markup
from pages.ui.components import kit
from pages.ui.state.items import StoredItem


def show(
    item: StoredItem[int | None],
    ask: str,
    wordings: Sequence[str],
    save: Callable[[int], None] | None = None,
) -> int | None:
    """Its answer is a place among the `wordings`, which goes in `item` or else to `save`."""

    def choose(place: int) -> None:
        if place in range(len(wordings)):
            (save or item.set)(place)

    html = markup.render("ui/components/choices/options", name=item.name, ask=ask, choices=wordings)
    kit.show_control(__name__, item.name, {"html": html, "chosen": item.get()}, int, choose)
    return item.get()
