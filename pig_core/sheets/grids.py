"""Decoding a file or pasted text into rows of cells, whatever it was saved as."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pig_core.errors import InputError, PigError, TooLargeError
from pig_core.sheets.ledger import Place

MAX_BYTES = 10 * 2**20
MAX_ROWS = 1_048_576  # as in a spreadsheet
MAX_CELLS = 6_000_000
MAX_SHEETS = 200
TOP_ROWS = 30  # that the headings are looked for in
MAX_COLUMNS = 500  # cells beyond these are read as one long list

# With more to choose from, a sheet's few letters are too little to go on, and José comes out wrong.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
TOO_BIG = f"This is more than the {MAX_BYTES // 2**20} MB that can be read."
TOO_BIG_UNPACKED = f"{TOO_BIG} A workbook counts at its unpacked size."
TOO_LONG = "This sheet has too many rows or cells. The limit is 1,000,000 rolls."

_HIDDEN = re.compile(rb'<(?:\w+:)?(?:row|col)\s[^<>]*\bhidden="(?:1|true)"[^<>]*')

Rows = dict[int, tuple[str, ...]]  # those that are not blank, numbered as a spreadsheet does


class Grid(NamedTuple):
    rows: Rows
    hidden: tuple[Place, ...] = ()


def grids(data: bytes | str) -> dict[str, Grid]:
    """Each sheet by its name. Text is one sheet with no name."""
    if not isinstance(data, bytes | bytearray | str):
        raise InputError(
            'Give some text, such as "4 6 1", or the bytes of a file, such as '
            'Path("rolls.csv").read_bytes().'
        )
    if len(data) > MAX_BYTES:
        raise TooLargeError(TOO_BIG)
    if isinstance(data, str):
        return {"": Grid(_split(data))}
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("This is an old or locked Excel file. Save it as .xlsx or CSV instead.")
    return _workbook(data) if data.startswith(b"PK\x03\x04") else {"": Grid(_split(_decode(data)))}


def narrowed(record: list[str]) -> tuple[str, ...]:
    """A row's cells, without spaces around them and within the limit of columns."""
    if len(record) > MAX_COLUMNS:
        record[MAX_COLUMNS - 1 :] = [" ".join(record[MAX_COLUMNS - 1 :])]
    return tuple(map(str.strip, record))


def _rows(records: Iterable[list[str]]) -> Rows:
    return {number: row for number, row in enumerate(map(narrowed, records), 1) if any(row)}


def _decode(data: bytes) -> str:
    import chardet  # here, so that pig_core is quick to import

    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise InputError("This is not a CSV, text or .xlsx file.")
    return data.decode(encoding, "replace")


def _split(text: str) -> Rows:
    from clevercsv import Detector  # here, so that pig_core is quick to import

    text = re.sub("\r\n?", "\n", re.sub("[\ufeff\u200b]", "", text))
    if text.count("\n") > MAX_ROWS or sum(map(text.count, ",;\t|")) > MAX_CELLS:
        raise TooLargeError(TOO_LONG)
    sample = text[:5_000].replace("\0", "")
    bars_are_marks = re.search(r"[ ,;:\t]\|\|", sample) or not re.search(r"\w *\| *\w", sample)
    separators = [*",;\t"] if bars_are_marks else [*",;\t|"]
    dialect = Detector().detect(sample, delimiters=separators) if sample.strip() else None
    if not (dialect and dialect.delimiter):
        return _rows([line] for line in text.split("\n"))
    try:
        return _rows(
            csv.reader(io.StringIO(text), delimiter=dialect.delimiter, skipinitialspace=True)
        )
    except csv.Error:
        raise InputError(
            f"A cell has more than {csv.field_size_limit():,} characters, or a quotation mark "
            "is never closed."
        ) from None


def _workbook(data: bytes) -> dict[str, Grid]:
    from openpyxl.reader.excel import ExcelReader  # here, so that pig_core is quick to import

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise TooLargeError(TOO_BIG_UNPACKED)
        if len(re.findall(rb"<(?:\w+:)?sheet\s", archive.read("xl/workbook.xml"))) > MAX_SHEETS:
            raise TooLargeError(
                f"This workbook has more than the {MAX_SHEETS} sheets that can be read."
            )
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
        reader.read()
        parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        found = _sheets(sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible")
        return {
            name: Grid(rows, tuple(_hidden(archive.read(parts[name]))))
            for name, rows in found.items()
        }
    except PigError:
        raise
    except Exception as error:  # a damaged workbook can fail in any part of the library
        raise InputError("This is not an .xlsx workbook, or it is damaged.") from error


def _sheets(sheets: Iterable[Any]) -> dict[str, Rows]:
    """Each sheet's rows. A far-off cell is small in the file, so its full size is counted."""
    size = 0

    def records(sheet: Any) -> Iterator[list[str]]:
        nonlocal size
        sheet.reset_dimensions()  # a stated size can be wrong, or enormous
        for values in sheet.iter_rows(values_only=True):
            record = ["" if value is None else str(value) for value in values]
            size += max(len(record), 10) + sum(map(len, record))
            if size > MAX_BYTES:
                raise TooLargeError(TOO_BIG_UNPACKED)
            yield record

    return {sheet.title: _rows(records(sheet)) for sheet in sheets}


def _hidden(worksheet: bytes) -> Iterator[Place]:
    """The hidden and filtered rows and columns, which openpyxl's streaming reader does not give."""
    columns: set[int] = set()
    for tag in _HIDDEN.findall(worksheet):
        at = {name: int(value) for name, value in re.findall(rb'\b(r|min|max)="(\d+)"', tag)}
        if b"r" in at:
            yield Place(at[b"r"])
        elif b"min" in at:
            columns.update(range(at[b"min"] - 1, min(at[b"max"], MAX_COLUMNS)))
    yield from (Place(column=column) for column in sorted(columns))
