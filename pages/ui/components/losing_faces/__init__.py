"""The faces of an ordinary die, with a tick on each one that pigs out."""

from collections.abc import Callable
from dataclasses import dataclass

from pages.ui import markup
from pages.ui.components import kit
from pig_core import Rules
from pig_core.table.house_rules import losing_faces, takes_several


@dataclass(frozen=True)
class Tick:
    face: int
    loses: bool


def show(rules: Rules, on_tick: Callable[[Tick], None]) -> None:
    """Draw tick boxes, or radio buttons if just one face can lose."""
    losing, several = losing_faces(rules), takes_several(rules)
    safe = [face for face in range(1, rules.sides + 1) if face not in losing]
    stuck = [(losing, "Tick another face first."), (safe, "One face must score.")]
    plain = Rules(sides=rules.sides)
    data = {
        "html": markup.render("ui/components/losing_faces/ticks", rules=plain, several=several),
        "losing": losing,
        "locked": {faces[0]: why for faces, why in stuck if several and len(faces) == 1},
    }
    kit.show_control(__name__, "losing-faces", data, Tick, on_tick)
