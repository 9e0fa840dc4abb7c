"""Finds the table in a sheet: its headings, and the titles, totals and notes around it."""

import re
from collections import Counter
from collections.abc import Iterator

from pig_core.classroom.sheets import cells, fields
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import NOT_ROLLS, SAMPLE, Column
from pig_core.classroom.sheets.grids import Row

TOP_ROWS = 30  # that the headings are looked for in
_SUMMARY = re.compile(
    r"(grand |class |column |row )?(totals?|sums?|means?|averages?|avg|median|mode|range"
    r"|m(ax|in)imum|highest|lowest|expected|percent\w*|probability|relative|cumulative"
    r"|somme|summe|suma|gesamt|moyenne|mittelwert|promedio)( .*)?"
)
_STATED_TOTAL = re.compile(rf"(?:{cells.TOTALS}|n)(?: rolls| throws)? (\d+)(?: rolls| throws)?")
_SECTION = re.compile(rf"({cells.GROUPS}) \w+")


def table(rows: list[Row], sides: int) -> tuple[list[Column], list[int]]:
    """The columns, and the numbers of the rows that were passed over."""
    top = _heading_row(rows, sides)
    body = rows[top + 1 :]
    headings = _headings(rows[top], body[:SAMPLE]) if top >= 0 else []
    only_tally = len(body) == 1 and cells.names_every_face(headings, sides)  # perhaps as "Total"
    remarks = set() if only_tally else set(_remarks(body, headings))
    if _lacks_index_heading(headings, [row for row in body[:6] if row.number not in remarks]):
        headings = ["", *headings]
    width = max((len(row.cells) for row in body), default=0)
    names = headings + [""] * (width - len(headings))
    columns = [Column(index, name, sides) for index, name in enumerate(names)]
    for number, record in body:
        if number not in remarks:
            for index, cell in enumerate(record):
                if cell.isdecimal() or (cell and not cells.is_blank(cell)):
                    columns[index].cells[number] = cell
                elif cell and cells.tidy(cell) in cells.UNKNOWN:
                    columns[index].unknown[number] = cell
        elif cells.meaning(next(filter(None, record))) == Heading.SUM:
            for column, cell in zip(columns, record, strict=False):
                if cells.is_data(cell):
                    column.totals[number] = cell
    titles = [row.number for row in rows[: top if headings else top + 1]]
    columns = [c for c in columns if c.cells or c.heading]
    for row in (*rows[: len(titles)], *(row for row in body[:SAMPLE] if row.number in remarks)):
        stated = _STATED_TOTAL.fullmatch(cells.plain(" ".join(row.filled)))
        if stated and columns and not any(row.number in column.totals for column in columns):
            columns[0].totals[row.number] = stated[1]  # it is under no column of its own
    return columns, titles + sorted(remarks)


def _lacks_index_heading(headings: list[str], body: list[Row]) -> bool:
    """Whether the headings start one column late, as pandas and R print them."""
    if (
        not all(headings)
        or {len(row.filled) for row in body} != {len(headings) + 1}
        or not headings
    ):
        return False
    start = 0 if body[0].cells[0] == "0" else 1
    is_index = all(row.cells[0] == str(number) for number, row in enumerate(body, start))
    could_head_it = cells.meaning(headings[0]) not in (Heading.ROLL, Heading.UNKNOWN)
    return is_index and not could_head_it and (start == 0 or headings[0][-1].isdecimal())


def _has_data(row: Row) -> bool:
    words = row.filled[0][:200].split()
    mistyped_list = 2 * sum(len(word) == 1 and word.isdecimal() for word in words) > len(words)
    typed_pairs = len(re.findall(r"\d ?[:=] ?\d", ",".join(row.filled)[:200])) > 2
    is_pair = row.cells[0].removesuffix(":").isdecimal()
    return mistyped_list or typed_pairs or is_pair or any(map(cells.is_data, row.filled))


def _heading_row(rows: list[Row], sides: int) -> int:
    """Where the headings are, below any title and lines such as "Period, 3". -1 if nowhere."""
    found, width = -1, 0
    for place, row in enumerate(rows[:TOP_ROWS]):
        if fields.is_row(row.filled):
            continue
        below = rows[place + 1 : place + 6]
        is_wider = found < 0 or _span(row) > _span(rows[found])
        if not _has_data(row) or (below and _spells_out_faces(row, below[0], sides)):
            if len(row.filled) == width > 1 and _is_first_entry(row, rows[found]):
                break
            if len(row.filled) >= width or _heads_a_lone_column(row, below):
                found, width = place, len(row.filled)
        elif below and is_wider and _is_ruler(row, rows[place + 1 : SAMPLE], sides):
            return place
        elif not _is_preamble(row, below):
            break
    return found


def _span(row: Row) -> int:
    """A blank corner counts, as in the ",0" that pandas puts over one column."""
    return len(row.filled) + (not row.cells[0])


def _heads_a_lone_column(row: Row, below: list[Row]) -> bool:
    """Whether it is "Roll" over one column, so that a wider row above is only "Name, Ann"."""
    is_lone = all(len(one.filled) == 1 and one.cells[0] for one in (row, *below))
    return is_lone and cells.meaning(row.cells[0]) in (Heading.ROLL, Heading.FACE)


def _spells_out_faces(row: Row, below: Row, sides: int) -> bool:
    """Headings such as "One, Two, ...", which would be rolls but for the digits under them."""
    words = [cell for cell in row.filled if not cell.isdecimal()]
    return cells.names_every_face(words, sides) and any(map(str.isdecimal, below.cells))


def _is_first_entry(row: Row, above: Row) -> bool:
    """Whether "Al, absent" belongs under "Name, Roll", though it has no number."""
    headed = any(cells.meaning(cell) in (Heading.ROLL, Heading.FACE) for cell in above.filled)
    unknown = all(cells.meaning(cell) == Heading.UNKNOWN for cell in row.filled)
    sentence = any(len(cell.split()) > 1 for cell in above.filled[:1])
    return headed and unknown and not sentence and row.number == above.number + 1


def _is_ruler(row: Row, below: list[Row], sides: int) -> bool:
    """Whether a row is headings that are numbers in order, rather than someone's rolls."""
    run = [cells.whole(cell) for cell in row.filled if cells.is_data(cell)]
    numbers = [number for number in run if number is not None]
    if sides == 10 and run == [*range(1, 10), 0]:
        return True
    if not run or numbers != run or not cells.rises(numbers):
        return False
    corner = row.cells[0]
    if numbers == list(range(len(run))):
        return _numbers_columns_from_zero(row, below, sides)
    if numbers == list(range(1, len(run) + 1)):
        someone = cells.meaning(corner) == Heading.UNKNOWN or re.search(r"\d|\s\w$", corner)
        return len(run) >= (max(sides, 4) if corner and someone else min(sides, 3))
    if numbers[-1] > sides:
        return len(run) > 4 and cells.are_sums(numbers, sides)
    counts = [cell for cell in below[0].filled if cells.is_data(cell)]  # of some of the faces?
    said = (
        cells.meaning(corner) == Heading.FACE or cells.meaning(below[0].cells[0]) == Heading.COUNT
    )
    unlike_rolls = sum(not cells.faces(cell, sides) for cell in counts) > 1
    nearly_all = len(run) >= max(5, sides - 1) and len(below) == 1
    return len(run) >= 3 and (said or nearly_all or (unlike_rolls and len(run) > sides / 2))


def _numbers_columns_from_zero(row: Row, below: list[Row], sides: int) -> bool:
    """Whether "0, 1" is the headings that pandas gives, and not a first row or a ten."""
    if not row.cells[0] or len(row.filled) > 4 or len(row.filled) < len(below[0].filled):
        return True
    is_first_row = all(one.cells[0] == str(number) for number, one in enumerate(below[:5], 1))
    if is_first_row and len(row.filled) > 1:
        return False
    written = {cell for one in below for cell in one.cells}
    return sides != 10 or not all(map(cells.is_data, row.filled)) or written & {"0", "10"} == {"10"}


def _is_preamble(row: Row, below: list[Row]) -> bool:
    """Whether a line such as "Period, 3" is above the table, rather than the start of it."""
    label = row.filled[0]
    is_field = len(row.filled) <= 2 or label.endswith(":")
    about = cells.meaning(label) in (Heading.ABOUT, Heading.GROUP) and not re.search(r"\d", label)
    return is_field and about and not all(map(_has_data, below))


def _headings(row: Row, body: list[Row]) -> list[str]:
    """A lone cell above several columns is a title, unless it is their headings run together."""
    widths = Counter(len(one.filled) for one in body)
    last = row.cells[-1]  # pandas saves one column as ",0" or ",roll"
    after_index = len(row.cells) == 2 and (last == "0" or cells.meaning(last) == Heading.ROLL)
    if len(row.filled) > 1 or set(widths) <= {1} or after_index:
        return list(row.cells)
    line, width = row.filled[0][:500], widths.most_common(1)[0][0]
    words = re.findall(r"\S+(?: (?:\d+|#|die|dice|no|number)\b)*", line, re.IGNORECASE)
    known = sum(cells.meaning(word) in (*NOT_ROLLS, Heading.COUNT, Heading.ROLL) for word in words)
    telling = known >= (1 if width == 2 else 2)
    return words if telling and len(words) == width and not re.search("[,:(]", line) else []


def _remarks(body: list[Row], headings: list[str]) -> Iterator[int]:
    """The rows that are totals, means, notes, or the headings over again."""
    repeated = () if any(map(cells.is_data, headings)) else tuple(headings)
    has_groups = Heading.GROUP in map(cells.meaning, headings)
    in_summary = awaits_value = False
    for place, row in enumerate(body):
        if row.cells[0].isdecimal() and not in_summary:
            continue  # most rows, so they are passed quickly
        first = row.filled[0]
        if first.removeprefix("#")[:1].isdecimal():
            after = body[place + 1 : place + 2] if awaits_value else []
            ends_block = not any(one.filled[0][0].isdecimal() for one in after)
            if awaits_value and ends_block:  # "Mean", with its value on the next line
                yield row.number
            in_summary = awaits_value = False
            continue
        label = cells.plain(first)
        in_summary = (in_summary and _is_statistic(label)) or bool(_SUMMARY.fullmatch(label))
        awaits_value = in_summary and not re.search(r"\d", "".join(row.cells))
        is_section = not has_groups and _SECTION.fullmatch(label)
        is_note = len(row.filled) == 1 and (is_section or _is_sentence(first))
        is_field = fields.is_row(row.filled) and (":" in first or not has_groups)
        is_footer = row.filled[-1].endswith(("int32", "int64", "float64"))  # as pandas prints
        if in_summary or is_note or is_field or is_footer or row.cells == repeated:
            yield row.number


def _is_statistic(label: str) -> bool:
    """Labels such as "Max" and "Count" are remarks only when they follow a total or a mean."""
    return label in cells.ALSO_NAMES or cells.meaning(label) in cells.STATISTICS


def _is_sentence(cell: str) -> bool:
    lists_rolls = re.search(r"\d\W+\d\W+\d", cell) or cells.is_data(cell)
    return not lists_rolls and len(cell.split()) > 2
