"""Tells columns of rolls from row numbers, sums and names. Where it cannot tell, it asks."""

import re
from itertools import accumulate, pairwise

from pig_core.classroom import cells
from pig_core.classroom.cells import Heading
from pig_core.classroom.columns import NOT_ROLLS, Column

MAY_NUMBER_ROWS = ("roll", "throw", "toss", "number", "wurf", "lancer", "tirada", "lanzamiento")
_POINTS = re.compile("point|bank|score|total")


def mark(columns: list[Column], sides: int) -> None:
    """Mark the columns of rolls, and those that need a question."""
    _mark_side_notes(columns)
    _mark_derived([column for column in columns if _could_be_rolls(column)])
    maybe = [column for column in columns if column.cells and _could_be_rolls(column)]
    plausible = {column for column in maybe if _is_mostly_faces(column, sides)}
    named = {column for column in maybe if column.names_rolls}
    scored = any(c.meaning == Heading.COUNT or _POINTS.search(c.words) for c in columns)
    last_row = _unlabelled_total(columns[0], maybe) if maybe else None
    for column in maybe:
        is_points = column.words == "score" and len(named) > 1 and not column.fits(sides)
        is_stray = column.heading and plausible and column not in plausible and column not in named
        if is_stray and not named and any(1 <= value <= sides for value in column.wholes):
            column.decide("unsure", "only some of its numbers are faces of this die")
        elif is_points or is_stray:
            column.decide("unused", "its numbers are not faces of this die")
        elif doubt := _doubt(column, maybe, bool(named), scored):
            column.decide("unsure", doubt)
        elif last_row:
            column.decide("unsure", f"row {last_row} could be rolls, or a total or mean")
        else:
            column.decide("rolls")
    _question_text(columns)


def _could_be_rolls(column: Column) -> bool:
    if column.reason:
        return False
    if column.names_rolls:
        return not column.cells or any(map(cells.is_data, column.sample))
    if column.meaning == Heading.ABOUT:  # "Roll time" or "Die colour"
        return cells.mentions_rolls(column.heading) and column.is_numeric
    return column.meaning == Heading.UNKNOWN and column.is_numeric


def _is_mostly_faces(column: Column, sides: int) -> bool:
    return 2 * sum(bool(cells.faces(cell, sides, 2)) for cell in column.sample) > len(column.sample)


def _mark_side_notes(columns: list[Column]) -> None:
    """Figures such as "Mean, 4" that sit beside the table."""
    for labels, values in pairwise(columns[1:]):
        if not labels.is_numeric and labels.cells and not values.names_rolls:
            meanings = {cells.meaning(cells.plain(cell)) for cell in labels.sample[:10]}
            if labels.cells.keys() == values.cells.keys() and meanings & {*cells.STATISTICS}:
                labels.decide("unused", "it labels figures beside the table")
                values.decide("unused", NOT_ROLLS[Heading.WORKED_OUT])


def _mark_derived(columns: list[Column]) -> None:
    """Columns whose numbers come from the rows, or from the columns to their left."""
    if len(columns) < 2:
        return
    to_the_left: dict[int, tuple[list[int], int]] = {}  # row sums and columns added, by length
    for column in columns:
        values = column.wholes
        sums, parts = to_the_left.get(len(values), ([0] * len(values), 0))
        is_one_die = re.search(r"(die|dice)$|\d", column.words)
        is_sum = values == list(accumulate(sums)) or (parts > 1 and values == sums)
        says_number = column.words in MAY_NUMBER_ROWS or column.words.endswith(" number")
        may_number = says_number or (not to_the_left and len(values) >= 4)
        if not is_one_die and may_number and column.counts_up:
            column.decide("unused", NOT_ROLLS[Heading.NUMBERING])
        elif not is_one_die and parts and len(values) >= 3 and is_sum:
            column.decide("unused", NOT_ROLLS[Heading.SUM])
        else:
            to_the_left[len(values)] = [a + b for a, b in zip(sums, values, strict=True)], parts + 1


def _unlabelled_total(labels: Column, columns: list[Column]) -> int | None:
    """The last row, if it alone has no label and holds the sum or mean of each column."""
    *above, last = columns[0].cells
    if len(above) < 2 or list(labels.cells) != above:
        return None
    for column in columns:
        *values, end = column.wholes or [0]
        if not values or sum(values) not in (end, end * len(values)):
            return None
    return last


def _doubt(column: Column, maybe: list[Column], some_named: bool, scored: bool) -> str:
    values = column.wholes
    if scored and column.words in ("rolls", "throws") and values and max(values) < 30:
        return "it could be the faces rolled, or how many rolls each turn had"
    if column.words == "score":
        return "a score could be a face, or points"
    if column.words in cells.ALSO_NAMES:
        return "it could be someone's name, or worked out from the rolls"
    if column.meaning == Heading.ABOUT:
        return "its heading could mean rolls, or something about them"
    if some_named and column.heading and not column.names_rolls:
        return "its numbers could be rolls, but its heading does not say so"
    if len(maybe) == 1 or re.search(r"\d", column.words):
        return ""
    leftmost = column is maybe[0]
    if len(values) >= (3 if leftmost and not column.heading else 4) and column.counts_up:
        return "it could be rolls, or number the rows"
    if len(values) >= (6 if leftmost else 8) and values == sorted(values):
        return "it never goes down, so it could number groups or rounds"
    return ""


def _question_text(columns: list[Column]) -> None:
    """Text with no heading may hide rolls, as in "3, fuor, 5" and "I rolled 3, 4, 5"."""
    rolled = [column for column in columns if column.role == "rolls"]
    if not rolled:
        return
    for column in (c for c in columns if not (c.heading or c.reason or c.is_numeric)):
        is_margin = column.index > rolled[-1].index and rolled[-1].heading
        if column.index > rolled[0].index and not is_margin:
            column.decide("unsure", f"“{column.sample[0][:30]}” is among the rolls, but is not one")
        elif _ends_in_rolls(column):
            column.decide("unsure", f"“{column.sample[0][:30]}” could be a name, or end in a roll")


def _ends_in_rolls(column: Column) -> bool:
    """Whether labels end in numbers that are neither "Group 3" nor a count from 1."""
    ends = [re.search(r"[^\W\d]\W+(\d+)$", cell) for cell in column.sample]
    numbers = [int(end[1]) for end in ends if end]
    in_order = numbers == list(range(1, len(numbers) + 1))
    return all(ends) and not in_order and not cells.NUMBERED.fullmatch(column.sample[0])
