"""Tells columns of rolls from row numbers, sums and names. Where it cannot tell, it asks."""

import re
from itertools import pairwise

from pig_core.classroom.sheets import cells, derived
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import NOT_ROLLS, Column, lettered

MAY_NUMBER_ROWS = ("roll", "throw", "toss", "number", "wurf", "lancer", "tirada", "lanzamiento")
LAST_RESORT = "its heading does not say rolls, but it has faces and I found no rolls elsewhere"
_POINTS = re.compile("point|bank|score|total")
_PLAIN_LIST = re.compile(r"\d\s*[+;&]\s*\d|\d,? +\d|\d,\d+,\d|[⚀-⚅]")  # not 3,5 or 1/6 or 3-4


def mark(columns: list[Column]) -> None:
    """Mark the columns of rolls, and those that need a question."""
    _mark_side_notes(columns)
    _mark_row_numbers(columns)
    _mark_flags([column for column in columns if _could_be_rolls(column)])
    derived.mark([column for column in columns if column.cells and _could_be_rolls(column)])
    maybe = [column for column in columns if column.cells and _could_be_rolls(column)]
    plausible = {column for column in maybe if _is_plausible(column)}
    named = {column for column in maybe if column.names_rolls}
    scored = any(c.meaning == Heading.COUNT or _POINTS.search(c.words) for c in columns)
    last_row = _unlabelled_total(columns[0], maybe) if maybe else None
    for column in maybe:
        is_points = column.words == "score" and len(named) > 1 and not column.fits
        is_stray = column.heading and plausible and column not in plausible and column not in named
        if is_stray and not named and column.wholes and column.dice:
            column.decide("unsure", "only some of its numbers are faces of this die")
        elif is_points or is_stray:
            column.decide("unused", "its numbers are not faces of this die")
        elif (doubt := _doubt(column, maybe, bool(named), scored)) and not _is_added_up(
            column, columns
        ):
            column.decide("unsure", doubt)
        elif last_row:
            column.decide("unsure", f"row {last_row} could be rolls, or a total or mean")
        else:
            column.decide("rolls")
    _question_text(columns)
    _question_headings(columns)
    _question_zeros([column for column in columns if column.role == "rolls" and column.sides == 10])


def _could_be_rolls(column: Column) -> bool:
    if column.reason:
        return False
    if column.names_rolls:
        return not column.cells or any(map(cells.is_data, column.sample))
    if column.meaning == Heading.UNKNOWN:
        return column.is_numeric
    if column.meaning == Heading.ABOUT:  # "Roll time" or "Die colour"
        return cells.mentions_rolls(column.heading) and column.is_numeric
    is_listed = column.is_mostly_faces and any(map(_PLAIN_LIST.search, column.sample))
    return is_listed and column.meaning != Heading.GROUP


def _is_plausible(column: Column) -> bool:
    faces = sum(bool(cells.faces(cell, column.sides, 2)) for cell in column.sample)
    return 2 * faces > len(column.sample)


def _is_added_up(column: Column, columns: list[Column]) -> bool:
    """Whether another column holds the sum of each of its lists, which shows them to be rolls."""
    others = (one for one in columns[: 2 * derived.EDGE] if one is not column)
    return column.has_lists and any(derived.match_of(one, [column], derived.SUMS) for one in others)


def _mark_side_notes(columns: list[Column]) -> None:
    """Figures such as "Mean, 4" that sit beside the table."""
    for labels, values in pairwise(columns[1:]):
        if not labels.is_numeric and labels.cells and not values.names_rolls:
            meanings = {cells.meaning(cells.plain(cell)) for cell in labels.sample[:10]}
            if labels.cells.keys() == values.cells.keys() and meanings & {*cells.STATISTICS}:
                labels.decide("unused", "it labels figures beside the table")
                values.decide("unused", NOT_ROLLS[Heading.WORKED_OUT])


def _mark_row_numbers(columns: list[Column]) -> None:
    numeric = [column for column in columns if _could_be_rolls(column)]
    for column in numeric if len(numeric) > 1 else ():
        values = column.wholes
        says_number = column.words in MAY_NUMBER_ROWS or column.words.endswith(" number")
        is_first = not any(
            len(c.wholes) == len(values) and not c.reason for c in numeric[: numeric.index(column)]
        )
        may_number = says_number or (is_first and (len(values) >= 4 or values[:1] == [0]))
        starts = (
            says_number and values == [1] and numeric[-1] is not column and numeric[-1].names_rolls
        )
        if may_number and (column.counts_up or starts) and not column.names_one_die:
            column.decide("unused", NOT_ROLLS[Heading.NUMBERING])
    for first in columns[:1]:
        is_typed = first.sample and all(map(cells.LIST_NUMBER.fullmatch, first.sample))
        if len(columns) > 1 and not first.reason and (is_typed or _is_index(first, columns[1:])):
            first.decide("unused", NOT_ROLLS[Heading.NUMBERING])


def _is_index(first: Column, rest: list[Column]) -> bool:
    """Whether it is the row labels that pandas and R save, under the only blank heading."""
    if first.heading or not first.wholes or not all(column.heading for column in rest):
        return False
    distinct = len(set(first.wholes)) == len(first.wholes)
    return rest[0].heading == "0" or first.counts_up or (distinct and not first.fits)


def _mark_flags(columns: list[Column]) -> None:
    """Columns such as "Double?", with 1 for yes, and 0 or nothing for no."""
    flags = [column for column in columns if column.wholes and max(column.wholes) <= 1]
    for column in flags if any(c.cells and c not in flags for c in columns) else ():
        size = len(column.wholes)
        if column.names_rolls and column.names_one_die and column.wholes.count(0) < 3:
            continue
        if 0 in column.wholes and size >= (6 if column.fits else 2):
            column.decide("unused", "it has only 0s and 1s, as if for no and yes")
        elif size >= 5 or (
            column.heading and not column.names_one_die and _has_holes(column, columns)
        ):
            column.decide("unsure", "its 1s could be rolls, or mean yes")


def _has_holes(column: Column, columns: list[Column]) -> bool:
    fullest = max(len(one.cells) for one in columns)
    return 0 in column.wholes or (len(column.cells) < fullest and not column.words.isdecimal())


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
    if (
        column.heading
        and not column.names_rolls
        and (some_named or column.meaning != Heading.UNKNOWN)
    ):
        return "its numbers could be rolls, but its heading does not say so"
    if len(maybe) == 1 or re.search(r"\d", column.words):
        return ""
    leftmost = column is maybe[0]
    if len(values) >= (3 if leftmost and not column.heading else 4) and column.counts_up:
        return "it could be rolls, or number the rows"
    if len(values) >= (6 if leftmost else 8) and values == sorted(values):
        return "it never goes down, so it could number groups or rounds"
    if len(values) >= 8 and values == sorted(values, reverse=True):
        return "it never goes up, so it could be other rolls put in order"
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


def _question_headings(columns: list[Column]) -> None:
    """Where a heading and the rest of the sheet disagree about whether a column is rolls."""
    rolled = [column for column in columns if column.role == "rolls"]
    passed_over = [
        column
        for column in columns
        if column.is_all_faces and not (column.reason or column.counts_up or column in rolled)
        if column.meaning != Heading.GROUP and (column.meaning != Heading.ABOUT or column.has_lists)
    ]
    if not any(column.role in ("rolls", "unsure") for column in columns):
        for column in passed_over:
            if cells.tallied_face(column.heading) is None:
                column.decide("unsure", LAST_RESORT)
        return
    added: set[Column] = set()
    for total in [column for column in columns if column.meaning == Heading.SUM][: derived.EDGE]:
        dice = sorted({*rolled, *passed_over} - {total}, key=lambda column: column.index)
        match = derived.match_of(total, dice, derived.SUMS)
        if match and match.luck <= derived.IMPROBABLE and len(match.source) > 1:
            added.update(match.source)
            for column in set(match.source).intersection(passed_over):
                column.decide("unsure", f"the sums in {lettered([total])} count it as a die")
    for column in rolled:
        if added and column not in added and not column.names_rolls:
            column.decide("unsure", "its numbers could be rolls, but the sums leave it out")


def _question_zeros(columns: list[Column]) -> None:
    """Most ten-sided dice show 0 for ten. But then nobody would write 10."""
    written = {column: " ".join(set(column.cells.values())) for column in columns}
    has_tens = any(re.search(r"\b10\b", text) for text in written.values())
    for column, text in written.items():
        if re.search(r"(?<![\d.])0+\b", text):
            if has_tens:
                column.decide("unsure", "the sheet has 10s too, so a 0 could be a ten or no roll")
            else:
                column.decide("rolls", "0 is read as 10")
