"""The reader of class lists, which finds students' names in pasted text.

Nothing in "Lee, Morgan" says which is the surname, or that it is one child. So the reader gives
every likely reading, best first, and the teacher sees one before any name is added.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pig_core.errors import InputError, TooLargeError

MAX_TEXT, MAX_ROWS = 200_000, 2_000  # characters, and rows that are not blank
MAX_COLUMNS = 60  # that names are looked for in

FIRST = r"first|fore|given|christian|preferred|vorname|prénom|nombre"
LAST = r"last|sur|family|second|nachname|nom|nom de famille|apellidos?"
WHOLE = r"(full )?names?|full|students?|pupils?|learners?|child|children|(sur|last).*(fore|first).*"
CHILD = r"(student|pupil|learner|child)s?"
OWNER = rf"({CHILD} (s )?)?(legal |preferred )?"
TITLE_WORDS = (
    r"year|grade|form|set|group|class|room|block|period|term|week|page|list|register|roster|school"
    r"|maths?|mathematics|statistics|algebra|teacher|mrs?|ms|miss|dr"
)
NUMBERED_NAME = r"\D+ [^\W\d]?\d"  # "Sam Lee 2" or "Sam B1", as one of two namesakes
NOT_A_NAME = r"[mfyn]|(fe)?male|boy|girl|yes|no|true|false|present|absent"
GROUP = r"boys|girls|(group|table|team) \w+"
# A note on a name: "(SEN)", "[new]" or " - EAL".
NOTE = re.compile(r" ?[(\[][^()\[\]\t\n]*[)\]]| [-\u2013] [A-Z]{2,5}\b")

Cells = Sequence[str]
Layout = tuple[tuple[int, ...], ...]  # for each student in a row, the columns of their name


class Reading(NamedTuple):
    """One way to read a list."""

    names: list[str]
    skipped_rows: list[str]  # headings, titles, totals and rows with no name
    skipped_columns: list[str]  # a value from each
    notes: Sequence[str] = ()  # such as "(SEN)", left out of the names so that no card has them


def read_names(text: str) -> list[Reading]:
    """The different readings of a list, likeliest first."""
    if len(text) > MAX_TEXT:
        raise TooLargeError("That is too much to read. Copy only the columns that have names.")
    rows, commas_invert = _split(text)
    if len(rows) > MAX_ROWS:
        raise TooLargeError(f"That has {len(rows):,} rows. Paste one class at a time.")
    heading, body = _heading_and_body(rows)
    rows = _with_gaps_filled(rows, heading)
    named = _between_titles(rows, body, commas_invert)
    layouts = _by_heading(heading) + _by_shape([rows[place] for place in named], commas_invert)
    choices = [(named, one) for one in layouts] + [(body, one) for one in layouts[:1]]
    readings: dict[tuple[str, ...], Reading] = {}
    for reading in (_read(rows, places, layout) for places, layout in choices):
        for one in (_without_notes(reading), reading):
            if one.names:
                readings.setdefault(tuple(one.names), one)
    if not readings:
        raise InputError("There are no names here. Paste one student on each line.")
    return list(readings.values())


def _without_notes(reading: Reading) -> Reading:
    names = (NOTE.sub("", name).strip() for name in reading.names)
    notes = (note.strip() for name in reading.names for note in NOTE.findall(name))
    return reading._replace(names=list(filter(None, names)), notes=list(dict.fromkeys(notes)))


def tidy_name(text: str) -> str:
    """A name with single spaces and nothing invisible, but for the joiners that scripts need."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    seen = (one for one in spaced if one in "\u200c\u200d" or not _is_invisible(one))
    return " ".join("".join(seen).split())


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")


def _split(text: str) -> tuple[list[Cells], bool]:
    """The rows that are not blank, and whether they look like "Lee, Ann" and not "Ann,Lee"."""
    text = re.sub(r", (?=(Jr|Sr|II|III)\b)", " ", text.replace("\ufeff", ""))
    text = NOTE.sub(lambda note: note[0].replace(",", ""), text)
    lines = [line.rstrip(" ") for line in text.splitlines()]
    common = [mark for mark in "\t;" if _most(lines, re.compile(mark).search)]
    mark = max([*common, ","], key=lambda one: sum(one in line for line in lines))
    reader = csv.reader(
        io.StringIO("\n".join(lines)), delimiter=mark, skipinitialspace=True, strict=True
    )
    rows: list[Cells] = []
    try:
        rows.extend(tuple(map(_cell, record)) for record in reader)
    except csv.Error:
        raise InputError(f'Row {len(rows) + 1} has a stray ". Take it out.') from None
    commas_invert = mark == "," and _most(re.findall(r",(.)", text), str.isspace)
    return [row for row in rows if any(row)], commas_invert


def _cell(text: str) -> str:
    """A cell's text, without a row number or a bullet in front."""
    return re.sub(r"^(\d+[.):] ?|\d+ (- )?|[-*•] ?)(?=[^\W\d])", "", tidy_name(text))


def _most(cells: Iterable[str], test: Callable[[str], object]) -> bool:
    """Whether most of the cells that are not empty pass a test."""
    results = [bool(test(cell)) for cell in cells if cell]
    return 2 * sum(results) > len(results)


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell


def _is_wordy(cell: str) -> bool:
    return _has_letters(cell) and not any(map(str.isdigit, cell))


def _headed(row: Cells, kind: str) -> list[int]:
    """The columns whose heading is of this kind, such as `FIRST`."""
    words = (" ".join(re.findall(r"[^\W_]+", cell.casefold())) for cell in row[:MAX_COLUMNS])
    pattern = re.compile(rf"{OWNER}({kind})( ?names?( s)?)?( of (the )?{CHILD})?")
    return [place for place, one in enumerate(words) if pattern.fullmatch(one[:60])]


def _is_heading(row: Cells) -> bool:
    """Whether a row is a heading. Christian, Child and Last are names too, so need a second."""
    if len(_headed(row, GROUP)) > 1:
        return True
    found = [row[place].casefold() for place in _headed(row, f"{FIRST}|{LAST}|{WHOLE}")]
    return len(found) > 1 or not {"christian", "child", "last", "sur", "fore"}.issuperset(found)


def _heading_and_body(rows: Sequence[Cells]) -> tuple[Cells, list[int]]:
    """The heading, if any, and the places of the rows under it."""
    body = [place for place, row in enumerate(rows) if not _is_heading(row)]
    top = next((place for place, row in enumerate(rows) if _is_heading(row)), None)
    heading: Cells = ()
    if top is not None and top <= max(len(body) / 2, 5) and body and top < body[-1]:
        heading, body = rows[top], [place for place in body if place > top]
    return heading, body


def _with_gaps_filled(rows: Sequence[Cells], heading: Cells) -> list[Cells]:
    """The rows, with a blank name, such as a preferred one, taken from a column of its kind."""
    filled = [list(row) + [""] * (len(heading[:MAX_COLUMNS]) - len(row)) for row in rows]
    for columns in filter(None, (_headed(heading, kind) for kind in (FIRST, LAST))):
        for row in filled:
            row[columns[0]] = next((row[place] for place in columns if row[place]), "")
    return list(map(tuple, filled))


def _between_titles(rows: Sequence[Cells], body: list[int], commas_invert: bool) -> list[int]:
    """The body, without any titles at its top or totals at its foot."""
    is_table = not commas_invert and 2 * sum(all(row[:2]) for row in rows if row[1:]) > len(rows)
    named = [place for place in body if not _is_title(rows[place], is_table)]
    if named and 2 * len(named) >= len(body):
        return [place for place in body if named[0] <= place <= named[-1]]
    return body


def _is_title(row: Cells, is_table: bool) -> bool:
    """Whether a row is like "7A Maths", "Total: 28", or a few words across the top of a table."""
    if re.match(r"(?i)(total|average|class)\b", row[0]):
        return True
    has_title_word = bool(re.search(rf"(?i)\b({TITLE_WORDS})\b", " ".join(row)))
    if not any(map(_is_wordy, row)):
        return has_title_word or not any(re.fullmatch(NUMBERED_NAME, cell) for cell in row)
    return has_title_word and is_table and not any(row[1:])


def _columns(rows: Sequence[Cells]) -> list[Cells]:
    return list(zip_longest(*(row[:MAX_COLUMNS] for row in rows), fillvalue=""))


def _name_columns(rows: Sequence[Cells]) -> list[int]:
    """The columns of words, apart from those like M and F, or with one word all the way down."""
    columns = dict(enumerate(_columns(rows)))
    wordy = [place for place, cells in columns.items() if _most(cells, _is_wordy)]
    varied = [
        place
        for place in wordy
        if not all(re.fullmatch(f"(?i){NOT_A_NAME}|", cell) for cell in columns[place])
        and (len(rows) < 4 or len(set(columns[place])) > 1)
    ]
    lettered = [place for place, cells in columns.items() if _most(cells, _has_letters)]
    return varied or wordy or lettered


def _by_heading(heading: Cells) -> list[Layout]:
    if len(groups := _headed(heading, GROUP)) > 1:
        return [tuple((place,) for place in groups)]
    first, last, whole = (_headed(heading, kind) for kind in (FIRST, LAST, WHOLE))
    if last and (first or whole):
        return [(((first or whole)[0], last[0]),)]
    if first and whole:  # "Name" can mean the surname, which the other readings allow for
        return [((whole[0],),), ((first[0], whole[0]),)]
    found = first or last or whole
    if not found or not any(heading[found[0] + 1 : found[0] + 2]):
        return []  # it may be the heading of the next column too
    return [((found[0],),)]


def _by_shape(rows: Sequence[Cells], commas_invert: bool) -> list[Layout]:
    columns = _name_columns(rows)
    alone: list[Layout] = [((place,),) for place in columns[:3]]
    if len(columns) < 2:
        return alone
    one, other = columns[:2]
    cells = _columns(rows)
    joined: list[Layout] = [((one, other),), ((other, one),)]
    if commas_invert:
        joined.reverse()
    if len(columns) > 2:
        joined.append((tuple(columns[:3]),))
    side_by_side: Layout = tuple((place,) for place in columns)
    is_whole = [all(" " in cell for cell in cells[place] if cell) for place in (one, other)]
    if all(is_whole) or (len(rows) == 1 and len(columns) > 2):
        return [side_by_side, *joined, *alone]
    if is_whole[0] and len(rows) > 2 and not commas_invert:
        return [alone[0], *joined, *alone[1:], side_by_side]
    return [*joined, *alone, side_by_side]


def _read(rows: Sequence[Cells], body: Sequence[int], layout: Layout) -> Reading:
    found = {place: [_name(rows[place], columns) for columns in layout] for place in body}
    used = {place for columns in layout for place in columns}
    return Reading(
        [name for names in found.values() for name in names if name],
        [
            " ".join(filter(None, row))
            for place, row in enumerate(rows)
            if not any(found.get(place, ()))
        ],
        [
            next(filter(None, cells))
            for place, cells in enumerate(_columns([rows[place] for place in body]))
            if place not in used and any(cells)
        ],
    )


def _name(row: Cells, columns: Sequence[int]) -> str:
    """The name in these columns of a row, with "Lee, Ann" turned round."""
    cells = [row[place] for place in columns if place < len(row) and _has_letters(row[place])]
    if len(cells) == 1 and cells[0].count(",") == 1:
        cells = cells[0].split(",")[::-1]
    return " ".join(" ".join(cells).split())
