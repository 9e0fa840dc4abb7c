"""HTML that keeps changing, with ticks and boxes in it that lose nothing when it does.

A control has `data-field`, inside an element that has `data-student` and perhaps `data-lesson`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from pages.ui.components import kit, text_box
from pages.ui.state import presses


@dataclass(frozen=True)
class Change:
    student: Annotated[int, msgspec.Meta(ge=0, le=2**53)]  # as a script can count
    field: Literal["ticked", "comment", "projected", "name", "open"]
    value: bool | str = ""
    lesson: str = ""
    read: str = ""  # the writing that was beside the control

    @property
    def text(self) -> str:
        return text_box.well_formed(str(self.value))


def show(key: str, html: str, view: str, on_change: Callable[[Change], None]) -> None:
    """New HTML waits for the teacher's hands to rest, unless it is of another `view`."""
    data = {"html": html, "view": view, "refused": presses.inbox().refused}
    kit.show_control(__name__, key, data, Change, on_change)
