"""The stage: one large picture, with its controls.

Python works everything out. A scene, which is a short script, only draws it.
docs/programming/components.md says how to make one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pages.ui.components import kit
from pages.ui.components.stage.controls import Control
from pages.ui.components.stage.goal import Goal, to_data
from pages.ui.components.stage.reel import Reel
from pig_core.errors import NotAllowedError

FULL = (385, 400)  # a picture's height, where it is 1,000 wide and where it is 360


class Picture(NamedTuple):
    """A scene's script, and the data for it to draw."""

    scene: str  # the path of its script, with no ending
    data: Mapping[str, object]
    says: str  # its text alternative, for a screen reader
    heights: tuple[int, int] = FULL
    under: str = "lessons"  # the folder of `pages/` in which that path starts


@dataclass(frozen=True)
class Stage:
    """A description of all that a stage shows."""

    task: str  # one line of text. The name of a slider, in braces, stands for its value
    picture: Picture
    controls: Mapping[str, Control] = field(default_factory=dict)
    reel: Reel | None = None
    note: str = ""
    is_aside: bool = False  # its reel is not of the trials that the lesson counts and pools
    goal: Goal = ()

    @property
    def shows_trials(self) -> bool:
        return self.reel is not None and not self.is_aside


@dataclass(frozen=True)
class _ControlValue:
    control: str
    value: int | Sequence[int] = 0


def show(key: str, stage: Stage, scroll: bool = False, below: str = "") -> None:
    """Draw a stage. With `scroll`, it comes into view when it first appears.

    `below` keys a container to scroll to: when that is new, or at first if there is no `scroll`.
    """

    def press(pressed: _ControlValue) -> None:
        if pressed.control not in stage.controls:
            raise NotAllowedError("That press did not count, because its button has gone.")
        stage.controls[pressed.control].handle(pressed.value)

    picture = stage.picture
    data = {
        "task": stage.task,
        "scene": f"#{picture.under}/{picture.scene}.js",
        "picture": picture.data,
        "says": picture.says,
        "heights": picture.heights,
        "controls": {name: control.to_data() for name, control in stage.controls.items()},
        "reel": stage.reel and stage.reel._asdict(),
        "note": stage.note,
        "goal": to_data(stage.goal),
        "scroll": scroll,
        "below": below,
    }
    kit.show_control(__name__, key, data, _ControlValue, press)
