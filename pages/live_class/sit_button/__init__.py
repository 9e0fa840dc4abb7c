"""The stand-up game's big Sit button, on a student's own device."""

from collections.abc import Callable

from pages.ui.components import kit


def show(at: int, can_sit: bool, on_press: Callable[[int], None]) -> None:
    """Draw the button. `at` identifies the roll on screen, and is passed to `on_press`."""
    kit.show_control(__name__, "sit", {"at": at, "open": can_sit}, int, on_press)
