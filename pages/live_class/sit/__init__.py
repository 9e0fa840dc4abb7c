"""The big Sit button, on a student's own device."""

from collections.abc import Callable

from pages.ui.components import kit


def show(at: int, can_sit: bool, on_press: Callable[[int], None]) -> None:
    """`at` names the roll that is on screen. A press gives it back."""
    kit.show_control(__name__, "sit", {"at": at, "open": can_sit}, int, on_press)
