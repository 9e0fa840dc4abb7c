"""Live HTML with form controls, which keep their input while it is updated.

Each control has a `name`, inside an element that has `data-student` and perhaps `data-lesson`
and `data-part`. A radio button's value is a key that chooses it, and goes on to the next student,
unless the button has `data-keyless`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from pages.ui.components import kit, text_box
from pages.ui.state import presses
from pig_core.classroom.marks import Writing


@dataclass(frozen=True)
class Change:
    """An edit to one student's field."""

    student: Annotated[int, msgspec.Meta(ge=0, le=2**53)]  # as a script can count
    field: Literal[
        "score", "comment", "projected", "name", "open",
        "risk", "worth", "fairness", "display", "approve", "close",  # of invented games
    ]  # fmt: skip
    value: bool | str = ""
    lesson: str = ""
    part: Writing = "explanation"
    read: str = ""  # the writing that was beside the control

    @property
    def text(self) -> str:
        return text_box.well_formed(str(self.value))


def show(key: str, html: str, view: str, on_change: Callable[[Change], None]) -> None:
    """Draw the HTML. An update that moves rows waits for a pause, unless `view` has changed."""
    data = {"html": html, "view": view, "refused": presses.inbox().refused}
    kit.show_control(__name__, key, data, Change, on_change)
