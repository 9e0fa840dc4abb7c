"""Detection of a tally, with its faces across the top or down the side."""

from dataclasses import dataclass, replace
from itertools import pairwise

from pig_core.sheets import cells, labels
from pig_core.sheets.cells import Kind
from pig_core.sheets.labels import Meaning
from pig_core.sheets.ledger import Place
from pig_core.sheets.lines import Line
from pig_core.sheets.selection import kept
from pig_core.sheets.table import DataTable

COULD_LIST_FACES = (Meaning.FACE, Meaning.ROLL, Meaning.SUM, Meaning.UNKNOWN)


@dataclass(frozen=True)
class Tally:
    axis: Place  # the row or the column that lists the faces
    faces: dict[int, int]  # by their column or their row
    counts: list[Line]  # the columns that have counts
    is_sure: bool = False
    is_likely: bool = True

    @property
    def is_across(self) -> bool:
        return self.axis.column is None

    @property
    def counts_up(self) -> bool:
        """Whether its faces could number some rolls instead."""
        return all(b in (a + 1, 1) for a, b in pairwise([0, *filter(None, self.faces.values())]))

    def position_of(self, cell: Place) -> int:
        return (cell.column if self.is_across else cell.row) or 0

    def face_of(self, cell: Place) -> int | None:
        return self.faces.get(self.position_of(cell))

    def lists_sums(self, sides: int) -> bool:
        """Whether it lists different sums that a few dice can make, and one die cannot."""
        sums = list(self.faces.values())
        sums = sums[1:] if sums[0] == 1 and self.counts[0].numbers[:1] == [0] else sums
        return len(set(sums)) == len(sums) > 3 and sides < max(sums) <= min(*sums, 4) * sides


def find(table: DataTable, columns: list[Line]) -> Tally | None:
    """The surest tally that the table could be, if any."""
    chosen = table.ledger.chosen
    told = [column for column in columns if chosen.get(column.place) == "faces"]
    sides = told or [column for column in columns[:20] if chosen.get(column.place) != "unused"]
    found = [None if told else _across(table, columns), *(_down(table, s, columns) for s in sides)]
    wanted = (one for one in found if one and (one.is_sure or kept(table.ledger, one.counts)))
    return max(wanted, key=lambda one: (one.is_sure, one.is_likely), default=None)


def _faces(heads: dict[int, str]) -> dict[int, int]:
    read = {head: labels.tallied_face(head) for head in set(heads.values())}
    return {at: face for at, head in heads.items() if (face := read[head]) is not None}


def _across(table: DataTable, columns: list[Line]) -> Tally | None:
    faces = _faces(dict(enumerate(table.headings)))
    heads = [table.headings[at] for at in faces]
    counts = [column for column in columns if column.place.column in faces]
    is_short = len(faces) < min(table.sides, 3) and table.heading_row != 0
    if not counts or is_short or len(set(faces.values())) < len(faces):
        return None
    corner = table.headings[0] if labels.meaning(table.headings[0]) != Meaning.GROUP else ""
    rows = [table.row_line([row]).only(faces) for row in table.body[:20]]
    return _with_certainty(
        table, Tally(Place(table.heading_row), faces, counts), corner, heads, rows
    )


def _down(table: DataTable, side: Line, columns: list[Line]) -> Tally | None:
    faces, at = _faces(side.cells), side.place.column or 0
    heads = [side.cells[row] for row in faces]
    strays = [c for row, c in side.cells.items() if row not in faces and not labels.is_plain(c)]
    counts = [one for one in columns if one is not side and _could_count(table, one, side)]
    if not (faces and counts) or len(strays) > max(1, len(faces) / 3):
        return None
    follows_dice = any(one.place.column == at - 1 and one.dice for one in columns)
    is_a_die = labels.stem(side.label) and labels.are_one_kind([side.label, counts[0].label])
    is_other = is_a_die or side.meaning not in COULD_LIST_FACES
    is_told = table.ledger.chosen.get(side.place) == "faces" or _are_plural(heads)
    if not is_told and (is_other or (follows_dice and not _has_named(counts))):
        return None
    found = _with_certainty(table, Tally(side.place, faces, counts), side.label, heads, counts)
    return found and replace(found, faces=_faces({row: table.cell(row, at) for row in table.body}))


def _could_count(table: DataTable, column: Line, side: Line) -> bool:
    """Whether a column could hold the counts. They follow the faces, unless it is said."""
    is_said = column.meaning == Meaning.COUNT or table.ledger.chosen.get(column.place) == "tally"
    is_said = is_said or (column.meaning, side.meaning) == (Meaning.SUM, Meaning.FACE)
    has_numbers = column.has_counts or column.is_mostly(Kind.NUMBERS, Kind.FIGURE)
    is_other = column.meaning in (Meaning.GROUP, Meaning.ABOUT)
    return (is_said or column.place > side.place) and has_numbers and not is_other


def _are_plural(heads: list[str]) -> bool:
    return 2 * sum(map(labels.has_plural_face, heads)) > len(heads)


def _has_named(parts: list[Line]) -> bool:
    """Whether one is called "Frequency", unlike "Number of doubles" or "Sixes" beside rolls."""
    return any(part.meaning == Meaning.COUNT and labels.is_plain(part.label) for part in parts)


def _with_certainty(
    table: DataTable, tally: Tally, corner: str, heads: list[str], parts: list[Line]
) -> Tally | None:
    """The tally with how sure it is, or None if these are plainly rolls."""
    sides, listed, meaning = table.sides, list(tally.faces.values()), labels.meaning(corner)
    sure, unlikely = replace(tally, is_sure=True), replace(tally, is_likely=False)
    first, says_faces = parts[0], meaning == Meaning.FACE
    is_whole, is_typed = len(set(listed)) >= sides, heads[0].endswith(":")
    are_dice = first.names_rolls and first.is_all_faces and not (says_faces or is_typed)
    runs = 1 + sum(b <= a for a, b in pairwise(listed))
    is_once = len(set(listed)) == len(listed) and (len(listed) > 4 or is_typed)
    is_listed = is_once or cells.are_in_order(listed) or 4 * runs <= len(listed)
    is_typed_plural = tally.axis.row == 0 and labels.has_plural_face(" ".join(heads))
    is_spelt = is_whole and "".join(heads).isalpha() and "".join(first.cells.values()).isdecimal()
    if _are_plural(heads) or is_typed_plural or is_spelt or (first.is_marks and is_listed):
        return sure
    if _has_named(parts) or meaning == Meaning.COUNT:
        is_sure = is_listed or says_faces or tally.lists_sums(sides)
        return sure if is_sure and not are_dice else unlikely
    if is_listed and tally.lists_sums(sides):
        return sure if meaning == Meaning.SUM or not are_dice else None
    if table.ledger.layout == "tally":
        return tally if is_listed else unlikely
    if not (is_listed and all(cells.face(n, sides) for n in listed)) or meaning == Meaning.SUM:
        return None
    if are_dice and (tally.counts_up or meaning == Meaning.ROLL):
        return None  # "Roll, Result"
    odd = [n for at, n in first.counts.items() if len(first.dice.get(at, ())) != 1]
    unlike_rolls = len(odd) > 1 or any(n > 9 or n == 0 for n in odd)
    is_short = len(listed) < (3 if is_typed else 4) or (tally.counts_up and not is_whole)
    could_number_sums = is_short or meaning in (Meaning.ROLL, Meaning.NUMBERING)
    if unlike_rolls and (says_faces or not could_number_sums):
        return sure
    if says_faces and is_whole and not first.names_rolls:
        return sure
    if unlike_rolls or says_faces or (len(parts) == 1 and len(listed) >= sides - 1):
        return tally
    is_bare = len(table.rows[table.body[0]]) == 2 and not first.label and listed[0] < listed[-1]
    return unlikely if is_whole or (is_bare and heads[0][-1] not in ".)") else None
