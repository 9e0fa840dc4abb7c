"""The Switch student button, which hides the page at once even if the server cannot be reached."""

from collections.abc import Callable

from pages.ui.components import kit


def show(nickname: str, on_press: Callable[[bool], None]) -> None:
    """Draw the button. `on_press` is told whether the page was hidden, leaving nobody to ask."""
    kit.show_control(__name__, "switch-student", {"nickname": nickname}, bool, on_press)
