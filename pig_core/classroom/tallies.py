"""Recognises tallies, with the faces across the top or down the side."""

import re
from collections.abc import Iterator

from pig_core.classroom import cells
from pig_core.classroom.cells import Heading
from pig_core.classroom.columns import NOT_ROLLS, SAMPLE, Column


def mark_across(columns: list[Column], sides: int) -> bool:
    """Mark a column for each face, if the sheet has them."""
    if not cells.names_every_face((column.heading for column in columns), sides):
        return False
    tallies = [column for column in columns if cells.tallied_face(column.heading)]
    labels = [column for column in columns if not column.is_numeric]
    corner = {column.meaning for column in labels}
    down_the_side = {cells.meaning(cell) for column in labels for cell in column.sample[:5]}
    said = Heading.FACE in corner or Heading.COUNT in corner | down_the_side
    bare = all(re.fullmatch(r"(#|face)? ?\d+", column.words) for column in tallies)
    unclear = bare and not said and all(c.fits(sides) for c in tallies if c.cells)
    for column in tallies:
        if unclear:
            column.decide(
                "unsure", "the headings could be faces with tallies below, or number the rolls"
            )
        else:
            column.decide("tally", f"how many {cells.tallied_face(column.heading)}s were rolled")
    return True


def total_rows(columns: list[Column]) -> Iterator[int]:
    """The rows of a tally that only add up, or write out again, the rows above."""
    tallies = [column for column in columns if column.role == "tally"]
    labels = next((column for column in columns if column.role == "faces"), columns[0]).cells
    so_far, rows_added = [0] * len(tallies), 0
    for row in sorted({row for column in tallies for row in column.cells}):
        counts = [_count(column, row) for column in tallies]
        if not any(counts):
            continue
        label = labels.get(row, "")
        if (
            counts == so_far
            and _could_be_total(label, rows_added)
            and not cells.tallied_face(label)
        ):
            yield row
        else:
            so_far = [a + b for a, b in zip(so_far, counts, strict=True)]
            rows_added += 1


def _count(column: Column, row: int) -> int:
    return cells.count(column.cells.get(row, "0")) or 0


def _could_be_total(label: str, parts: int) -> bool:
    """Two groups can get the same tally, so a copy of one must be labelled as a count."""
    return parts > 1 or cells.meaning(label) == Heading.COUNT


def mark_down(columns: list[Column], sides: int) -> bool:
    """Mark a column of faces and the counts beside it, if the sheet has them."""
    columns = [column for column in columns if column.cells]
    named = [c for c in columns if c.meaning == Heading.COUNT and not cells.tallied_face(c.heading)]
    possible = [c for c in columns if c.names_rolls or c.meaning == Heading.UNKNOWN]
    complete = [c for c in possible if _lists_every_face(c, sides, any_order=bool(named))]
    partial = [c for c in possible if named and _lists_faces_for(c, named[-1], sides)]
    if not (side := next(iter(complete + partial[::-1]), None)):
        return False
    if not (counts := [c for c in named if c.is_numeric] or named or _unnamed(side, columns)):
        return False
    sure = _is_surely_tally(side, counts, sides)
    side.decide("faces", "the faces that were counted")
    rows = list(side.cells)[:SAMPLE]
    so_far = [0] * len(rows)
    for parts, column in enumerate(counts):
        times = [_count(column, row) for row in rows]
        if sure and any(so_far) and times == so_far and _could_be_total(column.heading, parts):
            column.decide("unused", NOT_ROLLS[Heading.SUM] if parts > 1 else "it repeats a tally")
            continue
        so_far = [a + b for a, b in zip(so_far, times, strict=True)]
        if sure:
            column.decide("tally", "how often each face came up")
        else:
            column.decide(
                "unsure", f"beside 1 to {sides}, these could be tallies or numbered rolls"
            )
    for column in columns:
        if column.role == "unused" and column.names_rolls and column.fits(sides):
            column.decide("unsure", "it could be the rolls that are tallied beside it, or others")
    return True


def _faces(column: Column) -> list[int]:
    return [cells.tallied_face(cell) or 0 for cell in column.sample[:200]]


def _lists_every_face(column: Column, sides: int, any_order: bool) -> bool:
    if len(column.cells) != sides:
        return False
    faces, every = _faces(column), list(range(1, sides + 1))
    return every in (faces, faces[::-1]) or (any_order and sorted(faces) == every)


def _lists_faces_for(column: Column, counts: Column, sides: int) -> bool:
    faces = _faces(column) if column.names_rolls else []
    listed = [face for face in faces if 1 <= face <= sides]
    in_place = column.index < counts.index or (_says_faces(column) and _rises(listed))
    return in_place and 2 * len(listed) > len(faces)


def _rises(faces: list[int]) -> bool:
    return len(faces) > 2 and faces == sorted(set(faces))


def _says_faces(side: Column) -> bool:
    return side.meaning == Heading.FACE and side.words != "number"


def _unnamed(side: Column, columns: list[Column]) -> list[Column]:
    """What could be the counts, when no heading says "count"."""
    after = [column for column in columns if column.index > side.index and column.is_numeric]
    groups = [column for column in after if column.meaning == Heading.UNKNOWN]
    rolls = [column for column in after if column.names_rolls]
    if _says_faces(side):
        return groups or rolls or [column for column in after if column.meaning == Heading.SUM]
    return [] if rolls else groups


def _is_surely_tally(side: Column, counts: list[Column], sides: int) -> bool:
    if counts[0].meaning == Heading.COUNT:
        plainly_counts = _says_faces(side) and len(counts[0].words.split()) <= 2
        in_order = _rises([face for face in _faces(side) if face]) or len(side.cells) <= 2
        return plainly_counts or in_order or _lists_every_face(side, sides, any_order=True)
    in_words = not any(cell[0].isdecimal() and not cell[-1].isalpha() for cell in side.sample)
    not_rolls = any(column.wholes and not column.fits(sides) for column in counts)
    return in_words or not_rolls or (_says_faces(side) and not counts[0].names_rolls)
