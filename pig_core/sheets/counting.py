"""Counting the cells that the ledger says to. One that cannot be counted becomes a question."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from pig_core.errors import TooLargeError
from pig_core.sheets import cells
from pig_core.sheets.labels import Meaning
from pig_core.sheets.ledger import Doubt, Place, Reason, Ruling
from pig_core.sheets.lines import Line
from pig_core.sheets.rolls import EVERYONE, Group, Rolls
from pig_core.sheets.table import DataTable
from pig_core.sheets.tally_detection import Tally

MAX_ROLLS = 1_000_000
Sizes = dict[int, int]  # how many rolls each row gave, or each column


def count(table: DataTable, columns: list[Line], tally: Tally | None) -> tuple[Rolls, Sizes, Sizes]:
    ledger, sides, faces = table.ledger, table.sides, cache(cells.faces)
    counted = {c.place.column: c for c in columns if not ledger.is_out(c.place)}
    told = {at for at, column in counted.items() if column.place in ledger.chosen}
    lists = {at for at, c in counted.items() if c.among_lists or (at in told and c.is_runs)}
    groups: dict[str, list[int]] = defaultdict(list)
    by_row, by_column, size, tens = defaultdict[int, int](int), defaultdict[int, int](int), 0, set()
    for row, at, cell, name in _counted_cells(table, list(counted.values()), tally):
        if tally:
            found = _tallied(table, Place(row, at), tally)
        else:
            found = faces(cell, sides, at in lists) or _rolls_in_odd_cell(
                table, Place(row, at), counted.get(at)
            )
            if sides == 10 and 10 in found:
                tens.add((at, cell))
        groups[name] += found
        by_row[row] += len(found)
        by_column[at] += len(found)
        if (size := size + len(found)) > MAX_ROLLS:
            raise TooLargeError(
                f"There are more than {MAX_ROLLS:,} rolls here, which is the limit."
            )
    if any(re.search(r"\b10\b", cell) for _, cell in tens):
        zeros = sorted({at for at, cell in tens if re.search(r"(?<![\d.])0", cell)})
        ledger.ask([Place(column=at) for at in zeros], None, Doubt.ZERO_AND_TEN)
    named = {n: Group(Counter(one), None if tally else one) for n, one in groups.items() if one}
    return Rolls(sides, named), by_row, by_column


def _counted_cells(
    table: DataTable, counted: list[Line], tally: Tally | None
) -> Iterator[tuple[int, int, str, str]]:
    """The row, column, text and group of each. Groups are named down the side, or on top."""
    ledger, name, singled_out = table.ledger, EVERYONE, table.ledger.singled_out()
    usual = {at for at in range(table.width) if not ledger.is_out(Place(column=at))}
    side = next(
        (at.column for at, ruling in ledger.rulings.items() if ruling.role == "group"), None
    )
    are_names = all(c.meaning == Meaning.UNKNOWN and c.label[:1].isalpha() for c in counted)
    by_column = side is None and counted[1:] and (not tally.is_across if tally else are_names)
    titles = {c.place.column: c.label or str(c.place) for c in counted if by_column}
    for row, record in table.rows.items():
        is_usual = row not in singled_out
        if is_usual or not ledger.is_out(Place(row)):  # a name written once covers the rows below
            name = (table.cell(row, side) or table.sections.get(row, name)).rstrip(":")
        for at, cell in enumerate(record):
            is_counted = at in usual if is_usual else not ledger.is_out(Place(row, at))
            if is_counted and table.kind(cell) not in cells.EMPTY:
                yield row, at, cell, titles.get(at, name)


def _rolls_in_odd_cell(table: DataTable, place: Place, column: Line | None) -> list[int]:
    """The rolls among a cell's words, if it has been singled out. Otherwise it is a question."""
    ledger, cell, sides = table.ledger, table.cell(*place), table.sides
    is_row_told = ledger.why(Place(place.row)) in (Doubt.IN_WORDS, Reason.CHOSEN)
    if (is_row_told and cells.is_text(cell)) or place in ledger.chosen:
        if not (found := cells.faces_within(cell, sides)):
            ledger.rulings[place] = Ruling("unused", Reason.NOT_FACES)
        return found
    parts = cell.replace(",", " ").split() if len(cell) > 30 else [cell]
    text = next((part for part in parts if not cells.faces(part, sides, True)), cell)
    doubt = Doubt.MAYBE_SUMS if column and column.could_be_sums else Doubt.NOT_A_FACE
    ledger.ask(place, "unused", Doubt.SPOILT if cells.is_broken(cell) else doubt, text=text)
    return []


def _tallied(table: DataTable, place: Place, tally: Tally) -> list[int]:
    """The rolls that a count stands for."""
    ledger, cell = table.ledger, table.cell(*place)
    rulings = map(ledger.get, (Place(place.row), Place(column=place.column)))
    are_marks = any(ruling and ruling.role == "marks" for ruling in rulings)
    times = cells.marks_as_meant(cell) if are_marks else cells.count(cell)
    face = cells.face(tally.face_of(place), table.sides)
    if face and times is not None:
        return [face] * min(times, MAX_ROLLS + 1)
    if times != 0:
        doubt = Doubt.NO_FACE if times else Doubt.NOT_A_COUNT
        ledger.rulings[place] = Ruling("unused", doubt)
        ledger.ask(place, None, doubt, text=cell, at=place)
    return []
