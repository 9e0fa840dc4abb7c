"""A question with choices. An answer is a press, so it reaches the server before any later one."""

from collections.abc import Sequence

from pages.ui import markup
from pages.ui.components import kit
from pages.ui.state.items import StoredItem


def show(item: StoredItem[int | None], ask: str, wordings: Sequence[str]) -> int | None:
    """A question whose answer is saved as its place among the `wordings`."""

    def choose(place: int) -> None:
        if place in range(len(wordings)):
            item.set(place)

    html = markup.render("ui/components/choices/options", name=item.name, ask=ask, choices=wordings)
    kit.show_control(__name__, item.name, {"html": html, "chosen": item.get()}, int, choose)
    return item.get()
