"""A row of buttons whose every press counts once. The row costs as much as one `st.button`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pages.ui.components import kit
from pig_core.errors import NotAllowedError


class Button(NamedTuple):
    label: str
    action: Callable[[], None]
    primary: bool = False
    enabled: bool = True


def show(key: str, buttons: Sequence[Button]) -> None:
    def press(place: int) -> None:
        """By place, since a label can change while a press is on its way."""
        if place not in range(len(buttons)):
            raise NotAllowedError("That press did not count, because its button has gone.")
        buttons[place].action()

    shown = [(button.label, button.primary, button.enabled) for button in buttons]
    kit.show_control(__name__, key, {"buttons": shown}, int, press)
