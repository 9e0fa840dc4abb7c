"""Parts typed pairs, such as "1: 9, 2: 7" or "9 ones, 7 twos", into the cells of a table.

Whether they are a tally or numbered rolls is decided later, as for any other table.
"""

import re
from typing import NamedTuple

from pig_core.classroom.sheets import cells
from pig_core.classroom.sheets.cells import Heading

MAX_LINES, MAX_LINE = 200, 500  # a typed tally is short

_WORD = "|".join(cells.WORDS)
_PLURAL = rf"(?:\d\d? ?['’]?s|(?:{_WORD})e?s)\b"
_FACE = rf"(?:face |side )?(?:\d\d?|{_WORD}|[⚀-⚅])"
_TOTAL = rf"(?:{cells.TOTALS}|n)\b"
_COUNT = r"(?P<count>\d{1,7}(?![\w.]\w)|\|+|n/a|\?)(?: ?(?:times?|rolls?|x|mal|fois|veces)\b)?"
_LINK = r"[-=]+>|[-–—:=→(x×]"
_FORMS = [
    re.compile(rf"(?<!\w){form}", re.IGNORECASE)
    for form in (
        rf"(?P<face>{_PLURAL}|{_FACE}|{_TOTAL})['\"]? *(?P<link>{_LINK}) *{_COUNT}",
        rf"(?P<face>{_PLURAL}|[⚀-⚅]|{_TOTAL})(?P<link>) +{_COUNT}",
        rf"(?P<face>{_FACE})(?P<link>) +(?P<count>\|+)",
        rf"{_COUNT}(?P<link>)[ x×]+(?P<face>{_PLURAL}|{_TOTAL})",
        rf"(?P<face>{_FACE})(?P<link> |, ?(?=\d+\))){_COUNT}(?=\s*(?:[;,)]|$))",
    )
]
_FILLER = re.compile(r"(?:\W|\band\b)*")
_ALSO_PARTS_DICE = {"-", "–", "—", "→", "->", "x", "×", " ", ",", ", "}  # "3-5" may be two dice


class Line(NamedTuple):
    label: str
    counts: dict[str, str]  # by face, written "3:" for a number and "3s" for what is surely a face
    could_be_dice: bool


def table(typed: str) -> dict[int, list[str]] | None:
    """The cells by row number, if the lines are pairs with perhaps a title or a note."""
    if typed.count("\n") > MAX_LINES or len(typed) > MAX_LINES * MAX_LINE:
        return None
    lines = {number: text for number, text in enumerate(typed.split("\n"), 1) if text.strip()}
    if any(len(text) > MAX_LINE for text in lines.values()):
        return None
    found = {number: line for number, text in lines.items() if (line := _line(text))}
    rest = {number: text for number, text in lines.items() if number not in found}
    if not found or any(map(_has_figures, rest.values())):
        return None
    if {count for line in found.values() for count in line.counts.values()} == {"|"}:
        return None  # the edge of a table
    faces = [face for line in found.values() for face in line.counts]
    distinct = list(dict.fromkeys(faces))
    could_be_dice = any(line.could_be_dice for line in found.values())
    listed = [cells.tallied_face(face) or 0 for face in distinct if face != "Total"]
    if len(listed) < 2 or (could_be_dice and not (len(listed) >= 4 and cells.rises(listed))):
        return None
    if len(faces) == len(found):  # a pair to a line
        if faces != distinct or any(line.label for line in found.values()):
            return None
        down = {number: [*next(iter(line.counts.items()))] for number, line in found.items()}
        return {number: [text.strip()] for number, text in rest.items()} | down
    if could_be_dice and len(faces) < 4 * len(found):
        return None
    if faces == distinct:  # one tally, which may run over several lines
        counts = {face: count for line in found.values() for face, count in line.counts.items()}
        found = {min(found): found[min(found)]._replace(counts=counts)}
    across = {
        number: [line.label, *(line.counts.get(face, "") for face in distinct)]
        for number, line in found.items()
    }
    return {0: ["Group", *distinct]} | across


def _has_figures(text: str) -> bool:
    """Whether a line that is not pairs could hold rolls, unlike "Period: 3"."""
    is_about = cells.meaning(text.partition(":")[0]) in (Heading.ABOUT, Heading.GROUP)
    return bool(re.search(r"^\W*\d|\d[\s,;|+]+\d" + ("" if is_about else r"|[:,;\t]\s*\d"), text))


def _line(text: str) -> Line | None:
    for form in _FORMS:
        for start in (0, text.find(":") + 1):  # past a label such as "Table 2:"
            pairs = list(form.finditer(text, start))
            if len(pairs) < (3 if form is _FORMS[-1] else 1):  # alone, "3 5" is two cells
                continue
            label, others = text[: pairs[0].start()], form.sub("", text[pairs[0].start() :])
            counts = {_face(pair["face"]): pair["count"] for pair in pairs}
            is_label = not re.search(r"\d", label) or (start and label.lstrip()[0].isalpha())
            if is_label and _FILLER.fullmatch(others) and len(counts) == len(pairs):
                dice = any(p["link"] in _ALSO_PARTS_DICE and p["face"].isdecimal() for p in pairs)
                return Line(label.strip(" \t:=,;{(['\""), counts, dice)
    return None


def _face(text: str) -> str:
    number = cells.tallied_face(text.lower().removeprefix("side "))
    if number is None:
        return "Total"
    return f"{number}:" if text.isdecimal() else f"{number}s"
