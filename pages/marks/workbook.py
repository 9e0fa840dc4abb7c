"""Tables as an Excel workbook, in which every text stays text."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

MIME = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NARROWEST, WIDEST = 10, 50  # characters
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_TITLES = re.compile(r"[][:*?/\\]")

Cells = Mapping[str, object]  # one row, by heading


def headings(rows: Sequence[Cells]) -> list[str]:
    return list(dict.fromkeys(heading for row in rows for heading in row))


def to_xlsx(tables: Mapping[str, Sequence[Cells]]) -> bytes:
    """A workbook with a sheet for each table, whose headings and first column stay in view."""
    from openpyxl import Workbook  # here, so that the app is quick to start
    from openpyxl.styles import Alignment, Font

    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tables.items():
        sheet = book.create_sheet(_NOT_IN_TITLES.sub("", title))
        for column, heading in enumerate(headings(rows), 1):
            values = [row.get(heading, "") for row in rows]
            for place, value in enumerate([heading, *values], 1):
                _write(sheet.cell(place, column), value)
            top, longest = sheet.cell(1, column), max(len(str(one)) for one in values)
            top.font, top.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            width = max(longest + 2, len(heading) // 3, NARROWEST)
            sheet.column_dimensions[top.column_letter].width = min(width, WIDEST)
        sheet.freeze_panes = "B2"
    book.save(file)
    return file.getvalue()


def _write(cell: Any, value: object) -> None:
    if not isinstance(value, str):
        cell.value = value
    elif value:
        cell.value = _NOT_IN_XML.sub(" ", value)
        cell.data_type = "s"  # openpyxl takes "=1+1" for a formula, and "#N/A" for an error
        if value.lstrip().startswith(("=", "+", "-", "@")):
            cell.quotePrefix = True  # so that it is still text after an edit
