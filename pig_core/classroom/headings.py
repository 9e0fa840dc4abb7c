"""Finds the table in a sheet: its headings, and the titles, totals and notes around it."""

import re
from collections import Counter
from collections.abc import Iterator

from pig_core.classroom import cells
from pig_core.classroom.cells import Heading
from pig_core.classroom.columns import NOT_ROLLS, SAMPLE, Column
from pig_core.classroom.grids import Row

TOP_ROWS = 30  # that the headings are looked for in
_SUMMARY = re.compile(
    r"(grand |class |column |row )?(totals?|sums?|means?|averages?|avg|median|mode|range"
    r"|m(ax|in)imum|highest|lowest|expected|percent\w*|probability|relative|cumulative"
    r"|somme|summe|suma|gesamt|moyenne|mittelwert|promedio)( .*)?"
)
_SECTION = re.compile(rf"({cells.GROUPS}) \w+")


def table(rows: list[Row], sides: int) -> tuple[list[Column], list[int]]:
    """The columns, and the numbers of the rows that were passed over."""
    top = _heading_row(rows, sides)
    body = rows[top + 1 :]
    headings = _headings(rows[top], body[:SAMPLE]) if top >= 0 else []
    only_tally = len(body) == 1 and cells.names_every_face(headings, sides)  # perhaps as "Total"
    remarks = set() if only_tally else set(_remarks(body, headings))
    width = max((len(row.cells) for row in body), default=0)
    names = headings + [""] * (width - len(headings))
    columns = [Column(index, name) for index, name in enumerate(names)]
    for number, record in body:
        if number not in remarks:
            for index, cell in enumerate(record):
                if cell.isdecimal() or (cell and not cells.is_blank(cell)):
                    columns[index].cells[number] = cell
    titles = [row.number for row in rows[: top if headings else top + 1]]
    return [c for c in columns if c.cells or c.heading], titles + sorted(remarks)


def _has_data(row: Row) -> bool:
    words = row.filled[0][:200].split()
    mistyped_list = 2 * sum(len(word) == 1 and word.isdecimal() for word in words) > len(words)
    return mistyped_list or any(map(cells.is_data, row.filled))


def _heading_row(rows: list[Row], sides: int) -> int:
    """Where the headings are, below any title and lines such as "Period, 3". -1 if nowhere."""
    found, width = -1, 0
    for place, row in enumerate(rows[:TOP_ROWS]):
        below = rows[place + 1 : place + 6]
        if not _has_data(row) or (below and _spells_out_faces(row, below[0], sides)):
            if len(row.filled) == width > 1 and _is_first_entry(row, rows[found]):
                break
            if len(row.filled) >= width:
                found, width = place, len(row.filled)
        elif below and len(row.filled) > width and _is_ruler(row, sides):
            return place
        elif not _is_preamble(row, below):
            break
    return found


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


def _is_ruler(row: Row, sides: int) -> bool:
    """Whether a row is headings that run 1, 2, 3, ..., rather than someone's rolls."""
    run = [cells.whole(cell) for cell in row.filled if cells.is_data(cell)]
    corner = row.cells[0]
    someone = cells.meaning(corner) == Heading.UNKNOWN or re.search(r"\d|\s\w$", corner)
    shortest = max(sides, 4) if corner and someone else min(sides, 3)
    return len(run) >= shortest and run == list(range(1, len(run) + 1))


def _is_preamble(row: Row, below: list[Row]) -> bool:
    """Whether a line such as "Period, 3" is above the table, rather than the start of it."""
    label = row.filled[0]
    is_field = len(row.filled) <= 2 or label.endswith(":")
    about = cells.meaning(label) in (Heading.ABOUT, Heading.GROUP) and not re.search(r"\d", label)
    return is_field and about and not all(map(_has_data, below))


def _headings(row: Row, body: list[Row]) -> list[str]:
    """A lone cell above several columns is a title, unless it is their headings run together."""
    widths = Counter(len(one.filled) for one in body)
    if len(row.filled) > 1 or set(widths) <= {1}:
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
        if first[0].isdecimal():
            ends_block = all(
                not one.filled[0][0].isdecimal() for one in body[place + 1 : place + 2]
            )
            if awaits_value and ends_block:  # "Mean", with its value on the next line
                yield row.number
            in_summary = awaits_value = False
            continue
        label = cells.plain(first)
        in_summary = (in_summary and _is_statistic(label)) or bool(_SUMMARY.fullmatch(label))
        awaits_value = in_summary and not re.search(r"\d", "".join(row.cells))
        is_section = not has_groups and _SECTION.fullmatch(label)
        is_note = len(row.filled) == 1 and (is_section or _is_sentence(first))
        if in_summary or is_note or row.cells == repeated:
            yield row.number


def _is_statistic(label: str) -> bool:
    """Labels such as "Max" and "Count" are remarks only when they follow a total or a mean."""
    return label in cells.ALSO_NAMES or cells.meaning(label) in cells.STATISTICS


def _is_sentence(cell: str) -> bool:
    lists_rolls = re.search(r"\d\W+\d\W+\d", cell) or cells.is_data(cell)
    return not lists_rolls and len(cell.split()) > 2
