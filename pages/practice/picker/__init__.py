"""Skills and their meters, drawn as buttons that open a skill at a level."""

from collections.abc import Callable
from dataclasses import dataclass

from pages.ui.components import kit


@dataclass(frozen=True)
class Picked:
    """The `data-skill` and `data-level` of a button. An empty skill stands for the list of all."""

    skill: str
    level: int = 0


def show(html: str, on_pick: Callable[[Picked], object]) -> None:
    kit.show_control(__name__, "skill-picker", {"html": html}, Picked, on_pick)
