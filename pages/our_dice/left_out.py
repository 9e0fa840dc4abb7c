"""Which of the rows that were left out of a sheet might be rolls after all."""

import re

from pig_core.classroom.sheets import cells
from pig_core.classroom.sheets.grids import Row
from pig_core.classroom.sheets.reader import Sheet

NUMBER = re.compile(r"\b\d{1,9}(?:\.\d+)?\b")


def doubtful(sheet: Sheet, rows: list[Row]) -> list[int]:
    """Such as "Mean Machine, 3, 5" or "Ann rolled a 4", but not "Period 3" or "Total, 60"."""
    read = [column for column in sheet.columns if column.role in ("rolls", "tally")]
    tallies = [column for column in read if column.role == "tally"]
    first = min((row for column in read for row in column.cells), default=0)
    skipped = set(sheet.skipped)

    def might_be_rolls(row: Row) -> bool:
        is_title = row.number < first
        if not tallies:
            numbers = _numbers(row)
            return len(numbers) > is_title and all(cells.faces(n, sheet.sides) for n in numbers)
        if is_title or any(row.number in column.totals for column in sheet.columns):
            return False  # a tally is checked against its total
        return any(cells.count(cell) for one in tallies for cell in row.cells[one.index :][:1])

    return [row.number for row in rows if row.number in skipped and might_be_rolls(row)]


def _numbers(row: Row) -> list[str]:
    """Those in cells of their own and in sentences, but not in labels such as "Group 2"."""
    telling = (cell for cell in row.filled if cells.is_data(cell) or len(cell.split()) > 2)
    return [number for cell in telling for number in NUMBER.findall(cell)]
