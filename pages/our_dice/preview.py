"""A sheet as a page shows it: its cells with what was made of each, its questions and its rolls.

A large sheet is read by running this module as a process of its own. Seconds of pure Python
would hold up every other student, and the memory would not be given back.
"""

import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

import pages
from pig_core.errors import PigError, TooLargeError
from pig_core.rules import MAX_SIDES
from pig_core.sheets import cells
from pig_core.sheets.analysis import Analysis
from pig_core.sheets.ledger import COUNTED, ROLES, Choices, Layout, Place, Reason, Role, Ruling
from pig_core.sheets.reader import analyse_sheets
from pig_core.sheets.rolls import Rolls

CELLS_SHOWN, COLUMNS_SHOWN, ROWS_SHOWN = 3_000, 150, 300
LARGE_BYTES = 20_000
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Corrections:
    """The teacher's corrections to the reading of one file or text."""

    mark: str = ""  # the checksum, and the number of sides
    sheet: str | None = None
    choices: dict[str, str] = field(default_factory=dict)  # roles, by "B", "3" or "B3"
    layout: Layout | None = None
    accepted: tuple[str, ...] = ()  # the names of doubts
    size: int = 0  # of the data, in bytes


@dataclass(frozen=True)
class ReadRequest:
    file: bytes | None
    text: str
    sides: int
    corrections: Corrections = field(default_factory=Corrections)

    @property
    def is_large(self) -> bool:
        """Whether to read it in another process. Any workbook may be large once it is unpacked."""
        return len(self.file or self.text) > LARGE_BYTES or (self.file or b"").startswith(b"PK")


@dataclass(frozen=True)
class SheetPart:
    """A row, a column or a cell."""

    address: str
    text: str
    is_counted: bool
    is_asked: bool
    is_struck: bool  # a number that is left out
    why: str  # the reason, if it is not counted
    becomes: Role | None  # its role after a tap
    rolls: int = 0


@dataclass(frozen=True)
class SheetRow:
    whole: SheetPart
    cells: list[SheetPart]
    skipped: int  # rows that are not shown, just above it


@dataclass(frozen=True)
class Preview:
    sheets: list[str] = field(default_factory=list)
    layout: Layout = "rolls"
    columns: list[SheetPart] = field(default_factory=list)
    more_columns: int = 0
    rows: list[SheetRow] = field(default_factory=list)
    questions: dict[str, str] = field(default_factory=dict)  # by the name of the doubt
    marks: str = ""  # the address of tally marks that are in doubt
    rolls: Rolls | None = None  # the likeliest, while there are questions
    problem: str = ""


def preview(request: ReadRequest) -> Preview:
    if not request.is_large:
        return _read(request)
    try:
        reader = subprocess.run(
            [sys.executable, "-Wignore", "-m", __name__],  # openpyxl warns of parts that it skips
            input=msgspec.msgpack.encode(request),
            stdout=subprocess.PIPE,
            cwd=Path(pages.__file__).parent.parent,
            timeout=TIMEOUT_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise TooLargeError(
            "This computer could not finish reading that. Try a smaller part."
        ) from error
    return msgspec.msgpack.decode(reader.stdout, type=Preview)


def _read(request: ReadRequest) -> Preview:
    corrections = request.corrections
    roles = {
        place: role
        for address, said in corrections.choices.items()
        for role in ROLES
        if role == said and (place := Place.parse(address))
    }
    try:
        choices = Choices(roles, corrections.layout)
        data = request.file or request.text
        found = analyse_sheets(data, request.sides, corrections.sheet, choices)
    except PigError as error:
        return Preview(problem=str(error))
    name = next(iter(found)) if len(found) == 1 else corrections.sheet
    if name is None or name not in found:
        return Preview(list(found))
    return replace(_preview_of(found[name], corrections.accepted), sheets=list(found))


def _preview_of(found: Analysis, accepted: tuple[str, ...]) -> Preview:
    table, ledger = found.table, found.table.ledger
    doubts = [doubt for doubt in ledger.questions if doubt.name not in accepted]
    asked = {place for doubt in doubts for place in ledger.questions[doubt]}

    def part(place: Place, text: str, rolls: int = 0) -> SheetPart:
        ruling = ledger.get(place) or Ruling(found.layout)
        is_asked = not asked.isdisjoint((place, Place(place.row), Place(column=place.column)))
        why = ruling.why.value if isinstance(ruling.why, Reason) else "left out"
        becomes = _role_after_tap(place, text, ruling, found.layout)
        is_struck = ruling.role == "unused" and cells.kind(text) in cells.DATA
        states = (ruling.role in COUNTED, is_asked, is_struck)
        return SheetPart(place.address, text[:40], *states, why, becomes, rolls)

    columns = range(min(table.width, COLUMNS_SHOWN))
    every = list(table.rows)
    shown = _rows_to_show(every, ledger.singled_out(), len(columns))
    rows = [
        SheetRow(
            part(Place(row := every[at]), str(row or ""), found.row_sizes[row]),
            [part(Place(row, column), table.cell(row, column)) for column in columns],
            at - before - 1,
        )
        for before, at in zip([-1, *shown], shown, strict=False)
    ]
    tops = [Place(column=column) for column in columns]
    return Preview(
        layout=found.layout,
        columns=[part(top, top.address, found.column_sizes[at]) for at, top in enumerate(tops)],
        more_columns=table.width - len(columns),
        rows=rows,
        questions={doubt.name: found.question(doubt) for doubt in doubts},
        marks=next((at.address for at in asked if (r := ledger.get(at)) and r.role == "marks"), ""),
        rolls=found.rolls.in_few_groups() if found.rolls.groups else None,
        problem="" if found.rolls.groups or doubts else found.why_empty(),
    )


def _rows_to_show(rows: list[int], singled_out: set[int | None], width: int) -> list[int]:
    """Indexes of the rows to show. Of a long sheet: the first, the last, and those singled out."""
    most = min(ROWS_SHOWN, CELLS_SHOWN // (width or 1))
    if len(rows) <= most:
        return list(range(len(rows)))
    special = [at for at, row in enumerate(rows) if row in singled_out][: most // 2]
    return sorted({*range(min(30, most // 3)), *special, *range(len(rows) - 3, len(rows))})


def _role_after_tap(place: Place, text: str, ruling: Ruling, layout: Layout) -> Role | None:
    """The role that a tap gives. Blanks, words and a tally's faces cannot be counted."""
    if ruling.role == "faces":
        return None
    if place.row is not None and place.column is not None:
        kind = cells.kind(text)
        is_only_words = kind == cells.Kind.TEXT and not cells.faces_within(text, MAX_SIDES)
        if kind in cells.EMPTY or is_only_words:
            return None
    elif ruling.why == Reason.WORDS:
        return "group"
    elif ruling.role == "group":
        return "unused"
    return "unused" if ruling.role in COUNTED else layout


if __name__ == "__main__":
    asked = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=ReadRequest)
    sys.stdout.buffer.write(msgspec.msgpack.encode(_read(asked)))
