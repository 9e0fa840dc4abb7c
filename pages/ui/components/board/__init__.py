"""The board of Play and of the stand-up game: a scene, with Roll and Hold below it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from pages.ui.components import kit

T = TypeVar("T")


def show(
    key: str, data: Mapping[str, object], kind: type[T], on_press: Callable[[T], None]
) -> None:
    kit.show_control(__name__, key, data, kind, on_press)
