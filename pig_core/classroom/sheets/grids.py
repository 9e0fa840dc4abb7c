"""Turns a file or pasted text into rows of cells, whatever it was saved as."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec, module_from_spec
from itertools import dropwhile
from types import ModuleType
from typing import Any, NamedTuple

from pig_core.classroom.sheets import fields, pairs
from pig_core.classroom.sheets.cells import NUMBERED
from pig_core.errors import InputError, PigError, TooLargeError

MAX_BYTES = 10 * 2**20
MAX_ROWS = 1_048_576  # as in a spreadsheet
MAX_CELLS = 6_000_000
MAX_SHEETS = 200
MAX_COLUMNS = 500  # cells beyond these are read as one long list

# With more to choose from, a sheet's few letters are too little to go on, and José comes out wrong.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
TOO_BIG = f"This is more than the {MAX_BYTES // 2**20} MB that can be read."
TOO_BIG_UNPACKED = f"{TOO_BIG} A workbook counts at its unpacked size."
TOO_LONG = "This sheet has too many rows or cells. The limit is 1,000,000 rolls."

# "Group A: 3 4 5" and "2) 6", as people type a list.
_LEAD_IN = re.compile(r"\s*(?:([^\W\d][^:,;\t]{0,40}):|(\d{1,7}:)\s|(\d{1,7})[.)]\s)\s*(?=\S)")
_RULED_LINE = re.compile(r"^[|+: ]*[-=_]{3}[-=_|+: ]*$|^```\w*$", re.MULTILINE)
_BRACKETED = re.compile(r"\((\d+,[\d, ]*)\)")


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


def grids(data: bytes | str) -> dict[str, list[Row]]:
    """The rows that are not blank, for each sheet by name. Text is one sheet with no name."""
    if not isinstance(data, bytes | bytearray | str):
        raise InputError(
            'Give some text, such as "4 6 1", or the bytes of a file, such as '
            'Path("rolls.csv").read_bytes().'
        )
    if len(data) > MAX_BYTES:
        raise TooLargeError(TOO_BIG)
    if not isinstance(data, str) and data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("This is an old or locked Excel file. Save it as .xlsx or CSV instead.")
    if not isinstance(data, str) and data.startswith(b"PK\x03\x04"):
        return {name: _cells_of_pairs(rows) or rows for name, rows in _workbook(data).items()}
    text = re.sub("[\ufeff\u200b\x1a]", "", data if isinstance(data, str) else _text(data))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return {"": _typed_pairs(text) or _rows(_split(text))}


def _typed_pairs(text: str) -> list[Row]:
    found = pairs.table(text) or {}
    return [Row(number, tuple(found[number])) for number in sorted(found)]


def _cells_of_pairs(rows: list[Row]) -> list[Row]:
    """A tally that was typed into a workbook as text."""
    if not rows or rows[-1].number > pairs.MAX_LINES:
        return []
    lines = {row.number: ", ".join(row.filled) for row in rows}
    return _typed_pairs("\n".join(lines.get(n, "") for n in range(1, rows[-1].number + 1)))


def _rows(records: Iterable[list[str]]) -> list[Row]:
    rows, cells = [], 0
    for number, record in enumerate(records, 1):
        cells += len(record)
        if number > MAX_ROWS or cells > MAX_CELLS:
            raise TooLargeError(TOO_LONG)
        if len(record) > MAX_COLUMNS:
            record[MAX_COLUMNS - 1 :] = [" ".join(record[MAX_COLUMNS - 1 :])]
        if any(tidy := tuple(map(str.strip, record))):
            rows.append(Row(number, tidy))
    return rows


def _text(data: bytes) -> str:
    import chardet  # here, so that pig_core is quick to import

    # DOS's end-of-file mark and a terminal's colour codes would make a short sheet look binary.
    sample = data.rstrip(b"\x1a").replace(b"\x1b", b" ")
    encoding = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise InputError("This is not a CSV, text or .xlsx file.")
    return data.decode(encoding, "replace")


def _split(text: str) -> Iterator[list[str]]:
    if text.count("\n") > MAX_ROWS or sum(map(text.count, ",;\t")) > MAX_CELLS:
        raise TooLargeError(TOO_LONG)
    separator = None
    if declared := re.match(r'"?sep=(.)"?\n', text):  # a line that Excel obeys, and does not show
        separator, text = declared[1], text[declared.end() :]
    text = _BRACKETED.sub(r"\1", _RULED_LINE.sub("", text))
    sample = [re.sub(r'"[^"]*"', "_", line) for line in text[:20_000].split("\n") if line.strip()]
    sample = list(dropwhile(lambda line: line[0].isalpha(), sample)) or sample  # past any title
    typed = sum(bool(_LEAD_IN.match(line)) for line in sample) > len(sample) / 2
    separator = separator or (None if typed else _separator(sample))
    if separator is None and (typed or '"' not in text):
        yield from map(_words, text.split("\n"))
        return
    csv = _private_csv()
    try:
        yield from csv.reader(io.StringIO(text), delimiter=separator or ",", skipinitialspace=True)
    except (csv.Error, ValueError) as error:
        raise InputError(f"This text cannot be split into cells: {error}.") from None


@cache
def _private_csv() -> ModuleType:
    """A second instance of the `csv` parser, since its limit on a cell's length is module-wide."""
    spec = find_spec("_csv")
    assert spec
    assert spec.loader
    csv = module_from_spec(spec)
    spec.loader.exec_module(csv)
    csv.field_size_limit(MAX_BYTES)
    return csv


def _separator(lines: list[str]) -> str | None:
    has_tally_marks = any("," in line and "||" in line for line in lines)
    for mark in "\t;," if has_tally_marks else "\t;|,":
        enough = max(1, len(lines) / (2 if mark == "," else 3))  # commas also turn up in cells
        if sum(mark in line for line in lines) >= enough:
            return mark
    return None


def _words(line: str) -> list[str]:
    """A line with no separator but spaces. A heading keeps its words, for `headings` to part."""
    if line.isdecimal() or fields.is_line(line):
        return [line]
    if lead_in := _LEAD_IN.match(line):
        return [lead_in[1] or lead_in[2] or f"#{lead_in[3]}", line[lead_in.end() :]]
    if re.search(r"\S\s{2,}\S", line):
        return re.split(r"\s{2,}", line.strip())
    words = line.split()
    if NUMBERED.match(line) and all(map(str.isdecimal, words[1:])):
        return [" ".join(words[:2]), *words[2:]]
    mostly_numbers = 2 * sum(word[0].isdecimal() for word in words) >= len(words)
    return words if mostly_numbers and not re.search(r"[,;:]|\d\s+[^\W\d]", line) else [line]


def _workbook(data: bytes) -> dict[str, list[Row]]:
    import openpyxl  # here, so that pig_core is quick to import

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise TooLargeError(TOO_BIG_UNPACKED)
        if len(re.findall(rb"<(?:\w+:)?sheet\s", archive.read("xl/workbook.xml"))) > MAX_SHEETS:
            raise TooLargeError(
                f"This workbook has more than the {MAX_SHEETS} sheets that can be read."
            )
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return _sheets(sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    except PigError:
        raise
    except Exception as error:  # a damaged workbook can fail in any part of the library
        raise InputError("This is not an .xlsx workbook, or it is damaged.") from error


def _sheets(sheets: Iterable[Any]) -> dict[str, list[Row]]:
    """A far-off cell or a much-repeated text is small in the file, so its full size is counted."""
    size = 0

    def records(sheet: Any) -> Iterator[list[str]]:
        nonlocal size
        sheet.reset_dimensions()  # a stated size can be wrong, or enormous
        for values in sheet.iter_rows(values_only=True):
            record = ["" if value is None else str(value) for value in values]
            size += max(len(record), 4) + sum(map(len, record))
            if size > MAX_BYTES:
                raise TooLargeError(TOO_BIG_UNPACKED)
            yield record

    return {sheet.title: _rows(records(sheet)) for sheet in sheets}
