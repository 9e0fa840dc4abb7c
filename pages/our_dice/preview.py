"""A sheet as a page shows it: how it was read, and its rolls or what stopped them.

A large sheet is read by running this module as a process of its own. Seconds of pure Python
would hold up every other student, and the memory would not be given back.
"""

import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

import pages
from pages.our_dice import left_out
from pig_core.classroom.sheets.columns import Role
from pig_core.classroom.sheets.grids import grids
from pig_core.classroom.sheets.reader import Rolls, Sheet, sheets
from pig_core.errors import PigError, TooLargeError

COLUMNS_SHOWN, SKIPPED_SHOWN = 40, 13
LARGE = 20_000  # bytes
READ_ONCE = 200_000  # bytes, from which a sheet is not read again to look at its skipped rows
PATIENCE = 60  # seconds


@dataclass(frozen=True)
class Request:
    file: bytes | None
    text: str
    sides: int
    sheet: str | None = None
    choices: dict[str, Role] = field(default_factory=dict)

    @property
    def is_large(self) -> bool:
        """Any workbook may be, once it is unpacked."""
        return len(self.file or self.text) > LARGE or (self.file or b"").startswith(b"PK")


@dataclass(frozen=True)
class ColumnPreview:
    letter: str
    heading: str
    sample: list[str]
    role: Role
    reason: str


@dataclass(frozen=True)
class Preview:
    sheets: list[str] = field(default_factory=list)
    columns: list[ColumnPreview] = field(default_factory=list)
    unlisted: int = 0  # columns
    skipped: list[int] = field(default_factory=list)  # rows
    doubtful: list[int] = field(default_factory=list)  # those of them that might be rolls
    rolls: Rolls | None = None
    problem: str = ""

    @property
    def is_in_doubt(self) -> bool:
        """An unsure column is among the problems."""
        return bool(self.problem or self.doubtful)


def preview(request: Request) -> Preview:
    if not request.is_large:
        return _read(request)
    try:
        reader = subprocess.run(
            [sys.executable, "-Wignore", "-m", __name__],  # openpyxl warns of parts that it skips
            input=msgspec.msgpack.encode(request),
            stdout=subprocess.PIPE,
            cwd=Path(pages.__file__).parent.parent,
            timeout=PATIENCE,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise TooLargeError(
            "This computer could not finish reading that. Try a smaller part."
        ) from error
    return msgspec.msgpack.decode(reader.stdout, type=Preview)


def _read(request: Request) -> Preview:
    shown = Preview()
    try:
        found = sheets(request.file or request.text, request.sides)
        shown = Preview(list(found))
        name = shown.sheets[0] if len(found) == 1 else request.sheet
        if name is None or name not in found:
            return shown
        sheet = found[name].answered(request.choices) if request.choices else found[name]
        columns = [
            ColumnPreview(one.letter, one.heading[:200], one.sample[:4], one.role, one.reason)
            for one in sheet.columns[:COLUMNS_SHOWN]
        ]
        unlisted = len(sheet.columns) - len(columns)
        shown = Preview(shown.sheets, columns, unlisted, sheet.skipped[:SKIPPED_SHOWN])
        rolls = sheet.read(request.choices).in_few_groups()
        return replace(shown, rolls=rolls, doubtful=_doubtful(request, name, sheet)[:SKIPPED_SHOWN])
    except PigError as error:
        return replace(shown, problem=str(error))


def _doubtful(request: Request, name: str, sheet: Sheet) -> list[int]:
    data = request.file or request.text
    if not sheet.skipped or len(data) > READ_ONCE:
        return sheet.skipped
    return left_out.doubtful(sheet, grids(data)[name])


if __name__ == "__main__":
    asked = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Request)
    sys.stdout.buffer.write(msgspec.msgpack.encode(_read(asked)))
