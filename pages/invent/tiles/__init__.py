"""A row of buttons that Python has drawn: the five steps, or games to start from."""

from collections.abc import Callable, Sequence

from pages.ui.components import kit
from pages.ui.state import presses
from pig_core.errors import NotAllowedError


def show(key: str, html: str, actions: Sequence[Callable[[], object]]) -> None:
    """Draw `html`, in which each button's `value` is the place of its action."""

    def press(place: int) -> None:
        if place not in range(len(actions)):
            raise NotAllowedError(presses.BUTTON_GONE)
        actions[place]()

    kit.show_control(__name__, key, {"html": html}, int, press, needs_page=True)
