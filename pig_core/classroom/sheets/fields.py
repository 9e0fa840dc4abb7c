"""Lines such as "Name: Ann" or "Class 7B", which say whose sheet it is and hold no rolls."""

import re
from collections.abc import Sequence

from pig_core.classroom.sheets import cells
from pig_core.classroom.sheets.cells import Heading

_WHO = "names?|teacher|student|pupil|player|team|school"
_CLASS = "class|period|group|table|year|grade|age"
_FIELD = re.compile(
    rf"(?:{_WHO}) ?: ?[^\d:]+"
    rf"|(?:{_CLASS}) ?: ?(?:\d\d?[a-z]*|[a-z]+)"
    r"|date ?: ?[\w ,./-]{1,30}"
)
_NEXT_FIELD = re.compile(r"[,;]? (?=\w+ ?:)")
_CLASS_CODE = re.compile(rf"(?:{_CLASS}) \d\d?[a-z]+")


def is_line(line: str) -> bool:
    """Whether a line is nothing but fields."""
    if len(line) > 200:
        return False
    text = " ".join(line.casefold().split())
    return bool(_CLASS_CODE.fullmatch(text)) or all(map(_is_field, _NEXT_FIELD.split(text)))


def is_row(filled: Sequence[str]) -> bool:
    """A field can also be in two cells, but "Group:, Roll" is a row of headings."""
    if len(filled) == 2 and filled[0].endswith(":"):
        return cells.meaning(filled[1]) == Heading.UNKNOWN and is_line(" ".join(filled))
    return len(filled) == 1 and is_line(filled[0])


def _is_field(text: str) -> bool:
    """A number after someone who could be playing is a roll: "Player: four", "Class: 4"."""
    if not _FIELD.fullmatch(text):
        return False
    label, value = text.split(":")
    return not (re.fullmatch(f"{_WHO}|class", label.strip()) and cells.is_data(value))
