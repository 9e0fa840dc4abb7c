"""Recognises tallies, with the faces across the top or down the side."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pig_core.classroom.sheets import cells, derived
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import NOT_ROLLS, SAMPLE, Column, lettered


class Tally(NamedTuple):
    counts: list[Column]
    side: Column | None  # the faces, unless they are the headings
    sure: bool


def find(columns: list[Column], sides: int) -> Tally | None:
    return _across(columns, sides) or _down([column for column in columns if column.cells], sides)


def side_of_a_blank_one(columns: list[Column]) -> Column | None:
    """The faces of a tally that has not been filled in, which would pass for one roll of each."""
    filled = [column for column in columns if column.cells]
    if len(filled) != 1 or filled[0] is columns[-1]:
        return None
    return filled[0] if _lists_every_face(filled[0], any_order=False) else None


def mark(tally: Tally, columns: list[Column]) -> None:
    if tally.side:
        _mark_down(tally, tally.side, columns)
    elif tally.sure:
        for column in tally.counts:
            column.decide("tally", f"how many {cells.tallied_face(column.heading)}s were rolled")
    else:
        for column in tally.counts:
            column.decide(
                "unsure", "the headings could be faces with tallies below, or number the rolls"
            )


def _across(columns: list[Column], sides: int) -> Tally | None:
    headed = {c: number for c in columns if (number := cells.tallied_face(c.heading)) is not None}
    counts = [c for c, number in headed.items() if number or sides == 10 or set(c.sample) - {"0"}]
    numbers = [headed[column] for column in counts]
    if not _are_distinct_faces(numbers, sides) or len(counts) < min(sides, 3):
        return None
    labels = [column for column in columns if column not in headed and not column.is_numeric]
    corner = {column.meaning for column in labels}
    down_the_side = {cells.meaning(cell) for column in labels for cell in column.sample[:5]}
    said = Heading.FACE in corner or Heading.COUNT in corner | down_the_side
    said = said or not all(re.fullmatch(r"(#|face)? ?\d+", column.words) for column in counts)
    if len(counts) == sides:
        return Tally(counts, None, said or _unlike_rolls(counts))
    if any(
        column.names_rolls and column.is_all_faces for column in columns if column not in headed
    ):
        return None  # rolls, with a count of some faces beside them
    if _could_number_rows(numbers) and not said:
        typed = counts[0].heading.endswith(":") and (
            len(counts) >= sides - 2 or _unlike_rolls(counts)
        )
        return Tally(counts, None, sure=False) if typed else None
    return Tally(counts, None, said or _unlike_rolls(counts))


def _are_distinct_faces(numbers: Sequence[int | None], sides: int) -> bool:
    faces = {None if number is None else cells.face(number, sides) for number in numbers}
    return None not in faces and len(faces) == len(numbers)


def _could_number_rows(numbers: list[int]) -> bool:
    return numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _unlike_rolls(columns: list[Column]) -> bool:
    """Whether too many cells are not faces for them to be slips."""
    size = sum(len(column.sample) for column in columns)
    return 6 * (size - sum(len(column.dice) for column in columns)) >= size > 0


def _down(columns: list[Column], sides: int) -> Tally | None:
    named = [
        c for c in columns if c.meaning == Heading.COUNT and not cells.counts_a_face(c.heading)
    ]
    possible = [c for c in columns if c.names_rolls or c.meaning == Heading.UNKNOWN]
    complete = [c for c in possible if _lists_every_face(c, any_order=bool(named))]
    if named:
        partial = [c for c in possible if _lists_faces_for(c, named[-1])]
        for side in (complete + partial[::-1])[:1]:
            if counts := [column for column in named if _could_count(column, side, columns)]:
                counts = [column for column in counts if column.is_numeric] or counts
                return Tally(counts, side, _is_surely_tally(side, counts[0], columns[0]))
        return None
    listing = [c for c in possible if c.is_numeric or cells.tallied_face(c.sample[0])]
    leading = listing[: 2 if len(columns) == 2 else 1]
    tries = (_without_headings(side, columns, sides) for side in complete + leading)
    return next(filter(None, tries), None)


def _faces(column: Column) -> list[int | None]:
    """The numbers down the side, without a last label that could be any word for a total."""
    found = [cells.tallied_face(cell) for cell in column.sample[:200]]
    return found[:-1] if found[-1] is None and not re.search(r"\d", column.sample[-1]) else found


def _numbers(column: Column) -> list[int]:
    return [number for number in _faces(column) if number is not None]


def _lists_every_face(column: Column, any_order: bool) -> bool:
    if len(column.cells) > column.sides + 1 or len(faces := _faces(column)) != column.sides:
        return False
    return _are_distinct_faces(faces, column.sides) and (any_order or _in_order(column))


def _in_order(side: Column) -> bool:
    """Whether the faces run up or down. A ten-sided die's 0 can be at either end."""
    numbers = _numbers(side)
    orders = (numbers, [number or 10 for number in numbers])
    return any(cells.rises(order) or cells.rises(order[::-1]) for order in orders)


def _lists_faces_for(column: Column, counts: Column) -> bool:
    faces = _faces(column)
    listed = [face for face in _numbers(column) if cells.face(face, column.sides)]
    if not column.names_rolls:  # under any other heading, only the faces themselves can tell
        is_beside = column.index == counts.index - 1 and len(faces) > 2
        return is_beside and _are_distinct_faces(faces, column.sides)
    rises = len(listed) > 2 and cells.rises(listed)
    in_place = column.index < counts.index or (_says_faces(column) and rises)
    return in_place and 2 * len(listed) > len(faces)


def _says_faces(side: Column) -> bool:
    return side.meaning == Heading.FACE and side.words != "number"


def _could_count(column: Column, side: Column, columns: list[Column]) -> bool:
    """Beside rolls, a "count" may only flag a double, count the even dice, or number the rows."""
    could_be_dice = [c for c in columns if c.names_rolls or c.meaning == Heading.UNKNOWN]
    dice = [c for c in could_be_dice if c is not side and c.is_all_faces]
    dice = [c for c in dice if len(c.cells) == len(side.cells) and not c.counts_up]
    is_listed = _in_order(side) or (
        _says_faces(side) and _are_distinct_faces(_faces(side), side.sides)
    )
    if is_listed and not dice:
        return True
    times = [cells.count(cell) or 0 for cell in column.sample]
    is_flag = max(times) <= 1 or (min(times) == 0 and max(times) <= len(dice) + 1)
    return not (is_flag and not _is_in_blocks(side)) and not (len(times) > 3 and column.counts_up)


def _is_in_blocks(side: Column) -> bool:
    """Whether the faces are listed in order again for each group."""
    numbers = _numbers(side)
    starts = sum(b <= a for a, b in pairwise(numbers))
    return starts > 0 and len(numbers) >= max(4, 2 * side.sides / 3) * (starts + 1)


def _is_surely_tally(side: Column, counts: Column, labels: Column) -> bool:
    """A tally lists each face once for each group. Rolls come up again and again."""
    entries = [(labels.cells.get(row), side.cells[row]) for row in list(side.cells)[:SAMPLE]]
    plainly = _says_faces(side) and len(counts.words.split()) <= 2
    once_each = len(set(entries)) == len(entries)
    listed = _in_order(side) or _is_in_blocks(side) or _lists_every_face(side, any_order=True)
    return listed or (plainly and once_each) or (not side.names_rolls and _unlike_rolls([counts]))


def _without_headings(side: Column, columns: list[Column], sides: int) -> Tally | None:
    """A tally that no heading calls one, and that may leave out faces that never came up."""
    faces, numbers = _faces(side), _numbers(side)
    if len(numbers) < 2 or not all(_are_distinct_faces([face], sides) for face in faces):
        return None
    if not (counts := _unnamed_counts(side, columns)):
        return None
    labels, unlike_rolls = side.sample[: len(numbers)], _unlike_rolls(_without_extras(counts))
    if not _are_distinct_faces(faces, sides):
        has_gaps = any(b > a + 1 for a, b in pairwise(numbers))
        is_likely = _is_in_blocks(side) and (has_gaps or unlike_rolls or labels[0].endswith(":"))
        return Tally(counts, side, sure=False) if is_likely else None
    in_words = not any(re.fullmatch(r"#?[\d.]+\W*", label) for label in labels)
    if _lists_every_face(side, any_order=False):
        said = _says_faces(side) and not counts[0].names_rolls
        return Tally(counts, side, in_words or unlike_rolls or said)
    if all(label.endswith("s") for label in labels):
        return Tally(counts, side, sure=True)
    is_typed = labels[0].endswith(":")
    if _could_number_rows(numbers) and not _says_faces(side):
        nearly_all = (is_typed or in_words) and len(numbers) >= sides - 2
        many_slips = len(counts[0].sample) - len(counts[0].dice) > 1
        return Tally(counts, side, sure=False) if nearly_all or many_slips else None
    times = counts[0].wholes[: len(numbers)]
    ranked = len(times) >= 5 and times == sorted(times, reverse=True)  # commonest first
    listed = ranked or (_in_order(side) and len(numbers) >= (4 if cells.rises(numbers) else 5))
    could_be_dice = side.meaning == Heading.ROLL
    if is_typed or (listed and not side.names_one_die):
        return Tally(counts, side, unlike_rolls and not could_be_dice)
    is_plain_list = labels[0].startswith("#") or (_in_order(side) and unlike_rolls)
    if not could_be_dice and len(numbers) >= 3 and (is_plain_list or not counts[0].is_mostly_faces):
        return Tally(counts, side, sure=False)
    return None


def _without_extras(columns: list[Column]) -> list[Column]:
    """Dice can have a sum or flags beside them, which must not make them look like counts."""
    dice = [column for column in columns if column.fits]
    if not dice:
        return columns
    counts = [c for c in columns if c in dice or not set(c.wholes) <= {0, 1} or not c.wholes]
    return [c for c in counts if c in dice or not derived.match_of(c, dice, derived.SUMS)]


def _unnamed_counts(side: Column, columns: list[Column]) -> list[Column]:
    """What could be the counts, when no heading says "count"."""
    numeric = [c for c in columns if c.is_numeric and not c.has_lists and not c.reason]
    after = [column for column in numeric if column.index > side.index]
    groups = [column for column in after if column.meaning == Heading.UNKNOWN]
    rolls = [column for column in after if column.names_rolls]
    if _says_faces(side):
        return groups or rolls or [column for column in after if column.meaning == Heading.SUM]
    if rolls:
        has_gap = side.meaning != Heading.ROLL and not _could_number_rows(_numbers(side))
        return rolls if len(rolls) == 1 and has_gap and _in_order(side) else []
    if len(columns) == 2 and not side.heading:  # the counts may come first, or be tally marks
        other = columns[side is columns[0]]
        comes_first = len(side.cells) >= 5 and other in numeric and not other.counts_up
        if comes_first or (not other.is_numeric and all(map(cells.count, other.sample))):
            return [other]
    return groups


def _mark_down(tally: Tally, side: Column, columns: list[Column]) -> None:
    side.decide("faces", "the faces that were counted")
    rows = list(side.cells)[:SAMPLE]
    so_far, parts = [0] * len(rows), list[Column]()
    for column in tally.counts:
        times = [column.count(row) for row in rows]
        differ = [row for row, a, b in zip(rows, times, so_far, strict=True) if a != b]
        if not tally.sure:
            column.decide(
                "unsure",
                f"beside the faces in {lettered([side])}, these could be tallies or numbered rolls",
            )
        elif not (could_be_total(column.heading, len(parts)) and nearly_equal(times, so_far)):
            column.decide("tally", "how often each face came up")
            so_far, parts = [a + b for a, b in zip(so_far, times, strict=True)], [*parts, column]
        elif differ:
            verb = "adds up" if len(parts) > 1 else "repeats"
            column.dispute(f"it {verb} {lettered(parts)}, except in row {differ[0]}")
            column.repeats = tuple(parts)
        else:
            column.decide(
                "unused", NOT_ROLLS[Heading.SUM] if len(parts) > 1 else "it repeats a tally"
            )
    for column in columns:
        if (
            column.role == "unused"
            and not column.reason
            and column.names_rolls
            and column.is_all_faces
        ):
            column.decide("unsure", "it could be the rolls that are tallied beside it, or others")


def could_be_total(label: str, parts: int) -> bool:
    """Two groups can get the same tally, so a copy of one must be labelled as a count."""
    return parts > 1 or cells.meaning(label) == Heading.COUNT


def nearly_equal(counts: list[int], totals: list[int]) -> bool:
    """Whether they are the same but for a slip or two. Zeros show nothing."""
    same = [a == b for a, b in zip(counts, totals, strict=True) if a or b]
    is_close = 4 * abs(sum(counts) - sum(totals)) <= sum(totals)
    return bool(same) and (all(same) or (is_close and sum(same) >= max(4, 2 * len(same) / 3)))
