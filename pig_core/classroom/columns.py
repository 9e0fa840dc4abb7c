"""Finds a sheet's headings, and works out what each column holds. Where it cannot tell, it asks."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal

from pig_core.classroom import cells
from pig_core.classroom.cells import Heading
from pig_core.classroom.grids import Row

Role = Literal["rolls", "faces", "tally", "group", "unused", "unsure"]

SAMPLE = 2_000  # cells of a column that its role is judged by
TOP_ROWS = 30  # that the headings are looked for in
NOT_ROLLS = {
    Heading.SUM: "it is a sum",
    Heading.WORKED_OUT: "it was worked out, not rolled",
    Heading.ABOUT: "it is not about the dice",
    Heading.NUMBERING: "it numbers the rows",
}
_SUMMARY = re.compile(
    r"(grand |class |column |row )?(totals?|sums?|means?|averages?|avg|median"
    r"|expected|percent\w*|somme|summe|moyenne)( .*)?"
)


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    cells: dict[int, str] = field(default_factory=dict)  # by row number
    role: Role = "unused"
    reason: str = ""

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    @property
    def name(self) -> str:
        return f"column {self.letter}" + (f" (“{self.heading[:40]}”)" if self.heading else "")

    @cached_property
    def meaning(self) -> Heading:
        return cells.meaning(self.heading)

    @cached_property
    def sample(self) -> list[str]:
        return [cell[:200] for cell, _ in zip(self.cells.values(), range(SAMPLE), strict=False)]

    @cached_property
    def wholes(self) -> list[int]:
        """Its first numbers, if there is one to a cell."""
        found = list(map(cells.whole, self.sample))
        return [] if None in found else [number or 0 for number in found]

    def share_of_faces(self, sides: int) -> float:
        return sum(bool(cells.faces(cell, sides, 2)) for cell in self.sample) / len(self.sample)

    @property
    def is_numeric(self) -> bool:
        return 2 * sum(map(cells.is_data, self.sample)) >= len(self.sample)

    @property
    def counts_up(self) -> bool:
        """1, 2, 3, ..., perhaps starting again for each student, or with a row taken out."""
        steps = [b - a for a, b in pairwise(self.wholes) if b != self.wholes[0]]
        often = 2 * len(steps) >= len(self.wholes) and steps.count(1) >= 0.9 * len(steps)
        return bool(steps) and often and min(steps) > 0 and self.wholes[0] <= 1

    def decide(self, role: Role, reason: str = "") -> None:
        self.role, self.reason = role, reason


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _is_ruler(row: Row, sides: int) -> bool:
    """Whether a row is headings that run 1, 2, 3, ..., rather than someone's rolls."""
    run = [cells.whole(cell) for cell in _filled(row) if cells.is_data(cell)]
    corner = row.cells[0]
    named = not corner or (
        not cells.is_data(corner)
        and cells.meaning(corner) != Heading.UNKNOWN
        and not re.search(r"\d|\s\w$", corner)
    )
    return run == list(range(1, len(run) + 1)) and len(run) >= (
        min(3, sides) if named else max(sides, 4)
    )


def _headings_follow(rows: list[Row], place: int) -> bool:
    """Whether a line such as "Period, 3" is above the table, rather than the start of it."""
    label = cells.plain(_filled(rows[place])[0])
    about = cells.meaning(label) in (Heading.ABOUT, Heading.GROUP) and not re.search(r"\d", label)
    later = rows[place + 1 : place + 6]
    return about and any(not any(map(cells.is_data, row.cells)) for row in later)


def _heading_row(rows: list[Row], sides: int) -> int:
    """Where the headings are, below any title and lines such as "Period, 3". -1 if nowhere."""
    found = -1
    for place, row in enumerate(rows[:TOP_ROWS]):
        filled = _filled(row)
        tallies = sum(
            cells.tallied_face(cell) is not None and not cell.isdecimal() for cell in filled
        )
        if not any(map(cells.is_data, filled)) or (
            tallies == sides
            and rows[place + 1 :]
            and any(cell.isdecimal() for cell in rows[place + 1].cells)
        ):
            if found < 0 or len(filled) >= len(_filled(rows[found])):
                found = place
        elif (
            rows[place + 1 :]
            and _is_ruler(row, sides)
            and (found < 0 or len(_filled(rows[found])) < 2)
        ):
            return place
        elif len(filled) > 2 or cells.is_data(filled[0]) or not _headings_follow(rows, place):
            break
    return found


def _headings(row: Row, body: list[Row]) -> list[str]:
    """A lone cell above several columns is a title, unless it is their headings run together."""
    width = Counter(len(_filled(one)) for one in body[:SAMPLE]).most_common(1)[0][0] if body else 1
    if len(_filled(row)) > 1:
        return row.cells
    if all(len(_filled(one)) == 1 for one in body[:SAMPLE]):
        return row.cells
    words = re.findall(r"\S+(?: (?:\d+|#|die|dice|no|number)\b)*", _filled(row)[0], re.IGNORECASE)
    telling = (*NOT_ROLLS, Heading.COUNT, Heading.ROLL)
    known = sum(cells.meaning(word) in telling for word in words)
    sentence = re.search(r"[,:(]", _filled(row)[0])
    return (
        words
        if len(words) == width and (known > 1 or (known and width == 2)) and not sentence
        else []
    )


def _is_remark(row: Row) -> bool:
    """A total, a mean, or a sentence under the table."""
    first = next(cell for cell in row.cells if cell)
    if first[0].isdecimal():
        return False
    sentence = len(_filled(row)) == 1 and len(first.split()) > 2 and not cells.is_data(first)
    return bool(_SUMMARY.fullmatch(cells.plain(first))) or (
        sentence and not re.search(r"\d\W+\d\W+\d", first)
    )


def layout(rows: list[Row], sides: int) -> tuple[list[Column], list[int]]:
    """The columns with their roles, and the numbers of the rows that were passed over."""
    top = _heading_row(rows, sides)
    body = rows[top + 1 :]
    headings = _headings(rows[top], body) if top >= 0 else []
    found: dict[int, Column] = {}
    skipped = [row.number for row in rows[: top + (not headings)]]
    for row in body:
        if (row.cells == headings and not any(map(cells.is_data, headings))) or _is_remark(row):
            skipped.append(row.number)
            continue
        for index, cell in enumerate(row.cells):
            if cell.isdecimal() or not cells.is_blank(cell):
                if index not in found:
                    found[index] = Column(index, headings[index] if index < len(headings) else "")
                found[index].cells[row.number] = cell
    columns = [found[index] for index in sorted(found)]
    if not (_tally_across(columns, headings, sides) or _tally_down(columns, sides)):
        _rolls(columns, sides)
    _group(columns)
    for column in columns:
        if column.role == "unused" and not column.reason:
            column.reason = NOT_ROLLS.get(column.meaning, "it does not hold rolls")
    return columns, skipped


def _tally_across(columns: list[Column], headings: list[str], sides: int) -> bool:
    """A column for each face."""
    if sorted(filter(None, map(cells.tallied_face, headings))) != list(range(1, sides + 1)):
        return False
    tallies = [column for column in columns if cells.tallied_face(column.heading)]
    labels = [text for c in columns if not c.is_numeric for text in (c.heading, *c.sample[:5])]
    said = any(cells.meaning(text) in (Heading.COUNT, Heading.FACE) for text in labels)
    bare = all(re.fullmatch(r"(#|face)? ?\d+", cells.plain(column.heading)) for column in tallies)
    could_be_rolls = all(set(c.wholes or [0]) <= set(range(1, sides + 1)) for c in tallies)
    for column in tallies:
        if bare and could_be_rolls and not said:
            column.decide(
                "unsure", "the headings could be faces with tallies below, or number the rolls"
            )
        else:
            column.decide("tally", f"how many {cells.tallied_face(column.heading)}s were rolled")
    return True


def _tally_down(columns: list[Column], sides: int) -> bool:
    """A column of faces, with their counts beside it."""
    every_face = list(range(1, sides + 1))
    named = [c for c in columns if c.meaning == Heading.COUNT]
    for side in columns:
        listed = [cells.tallied_face(cell) or 0 for cell in side.sample[:200]]
        complete = sorted(listed) == every_face and listed in (every_face, every_face[::-1])
        in_range = 2 * sum(face in every_face for face in listed) > len(listed)
        kinds = (Heading.FACE, Heading.ROLL, Heading.UNKNOWN)
        if side.meaning not in kinds or not (
            complete or (named and in_range and side.meaning != Heading.UNKNOWN)
        ):
            continue
        after = [c for c in columns if c.index > side.index and c.is_numeric]
        others = [c for c in after if c.meaning == Heading.UNKNOWN]
        totals = [c for c in after if c.meaning == Heading.SUM and side.meaning == Heading.FACE]
        counts = [c for c in named if c.is_numeric] or named or others or totals
        if not counts or (
            not named and any(c.meaning in (Heading.ROLL, Heading.FACE) for c in after)
        ):
            continue
        sure = bool(named) or (
            side.meaning == Heading.FACE and cells.plain(side.heading) != "number"
        )
        sure = (
            sure
            or not side.wholes
            or any(c.wholes and not set(c.wholes) <= set(every_face) for c in counts)
        )
        side.decide("faces", "the faces that were counted")
        for column in counts:
            if column is not counts[0] and (column.wholes == counts[0].wholes and named):
                column.decide("unused", "it repeats another tally")
            elif sure:
                column.decide("tally", "how often each face came up")
            else:
                column.decide(
                    "unsure", f"beside 1 to {sides}, these could be tallies or numbered rolls"
                )
        return True
    return False


def _rolls(columns: list[Column], sides: int) -> None:
    named = [c for c in columns if c.meaning in (Heading.ROLL, Heading.FACE)]
    maybe = [c for c in columns if c.is_numeric and (c in named or c.meaning == Heading.UNKNOWN)]
    for column in list(maybe):
        others = [other for other in maybe if other is not column]
        if reason := _derived(column, others, leftmost=column is maybe[0]):
            column.decide("unused", reason)
            maybe.remove(column)
    sure = [column for column in maybe if column in named]
    plausible = [column for column in maybe if column.share_of_faces(sides) > 0.5]
    for column in maybe:
        if column not in sure and column not in plausible and plausible and column.heading:
            column.decide("unused", "its numbers are not faces of this die")
        elif doubt := _doubt(column, columns, maybe, sure):
            column.decide("unsure", doubt)
        else:
            column.decide("rolls")


def _derived(column: Column, others: list[Column], leftmost: bool) -> str:
    """Why a column's numbers must come from the rows or the other columns, if they must."""
    values, heading = column.wholes, cells.plain(column.heading)
    if not others or re.search(r"die|dice|\d", heading):
        return ""
    lone_word = heading in ("roll", "throw", "toss", "number")
    if column.counts_up and leftmost and (lone_word or len(values) >= 4):
        return NOT_ROLLS[Heading.NUMBERING]
    before = [o.wholes for o in others if o.index < column.index and len(o.wholes) == len(values)]
    if len(values) < 3 or not before:
        return ""
    sums = list(map(sum, zip(*before, strict=True)))
    if values == list(accumulate(sums)) or (len(before) > 1 and values == sums):
        return NOT_ROLLS[Heading.SUM]
    return ""


def _doubt(column: Column, columns: list[Column], maybe: list[Column], sure: list[Column]) -> str:
    heading, values = cells.plain(column.heading), column.wholes
    scored = any(re.search("point|bank|score|total", cells.plain(c.heading)) for c in columns)
    by_turn = any(re.match("turn|round", cells.plain(c.heading)) for c in columns)
    if heading in ("rolls", "throws") and values and scored and by_turn and max(values) < 30:
        return "it could be the faces rolled, or how many rolls each turn had"
    if heading == "score":
        return "a score could be a face, or points"
    if sure and column not in sure and column.heading:
        return "its numbers could be rolls, but its heading does not say so"
    if len(maybe) > 1 and column not in sure and not column.heading and len(values) >= 3:
        if column is maybe[0] and column.counts_up:
            return "it could be rolls, or number the rows"
        if len(values) >= 8 and values == sorted(values):
            return "it never goes down, so it could number groups or rounds"
    return ""


def _group(columns: list[Column]) -> None:
    """Pick the column that says whose rolls each row has."""
    spare = [column for column in columns if column.role == "unused" and not column.reason]
    named = [column for column in spare if column.meaning == Heading.GROUP]
    words = [
        c for c in spare if c.meaning == Heading.UNKNOWN and not c.is_numeric and c is columns[0]
    ]
    if (
        choices := sorted(named, key=lambda c: (len(set(c.sample)) < 2, len(set(c.sample))))
        or words
    ):
        choices[0].decide("group", "whose rolls they are")
