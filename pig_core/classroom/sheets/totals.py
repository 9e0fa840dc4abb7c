"""Checks a sheet against its own totals, so that a count or a roll that is missing is noticed."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from pig_core.classroom.sheets import cells, derived
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import SAMPLE, Column, lettered
from pig_core.classroom.sheets.tallies import Tally, could_be_total, nearly_equal


def unnamed_rows(tally: Tally, labels: Column) -> Iterator[int]:
    """The rows of a tally that add up, or write out again, the rows above, whatever their label."""
    labels = tally.side or labels
    so_far, rows_added = [0] * len(tally.counts), 0
    rows = _rows(tally)
    for row in rows:
        counts = [column.count(row) for column in tally.counts]
        if not any(counts):
            continue
        label = labels.cells.get(row, "")
        adds_up = nearly_equal(counts, so_far) and could_be_total(label, rows_added)
        ends_list = tally.side and row == rows[-1] and not re.search(r"\d", label)
        is_about_right = ends_list and rows_added > 1 and 2 * sum(counts) > sum(so_far)
        if (adds_up or is_about_right) and cells.tallied_face(label) is None:
            yield row
        else:
            so_far = [a + b for a, b in zip(so_far, counts, strict=True)]
            rows_added += 1


def set_aside(column: Column, rows: list[int]) -> None:
    """Move these rows to the column's totals. Its cells are shared, so they are copied first."""
    if moved := {row: column.cells[row] for row in rows if row in column.cells}:
        column.totals = dict(sorted((column.totals | moved).items()))
        column.cells = {row: cell for row, cell in column.cells.items() if row not in moved}


def _rows(tally: Tally) -> list[int]:
    columns = [*tally.counts, *filter(None, [tally.side])]
    return sorted({row for column in columns for row in (*column.cells, *column.unknown)})


def check_tally(tally: Tally, columns: list[Column]) -> None:
    """Dispute counts that miss their total, and counts that are unknown with no total to tell."""
    rows = _rows(tally)
    if any(cells.count(cell) is None for column in tally.counts for cell in column.sample):
        return  # reading it will name the cell
    others = [c for c in columns if c not in tally.counts and c is not tally.side and c.cells]
    confirmed = {row for total in others for row in _check_rows(tally, total, rows[:SAMPLE])}
    if columns[0] not in tally.counts:
        tally.counts[0].totals = dict(sorted((columns[0].totals | tally.counts[0].totals).items()))
    for column in tally.counts:
        if _check_column(tally, column, rows) or column.disputed or not column.cells:
            continue
        if tally.side and len(tally.counts) == 1:
            _check_shares(column, others, rows[:SAMPLE])
        for row, cell in column.unknown.items():
            took_part = tally.side or any(row in one.cells for one in tally.counts)
            if took_part and row not in confirmed:
                column.dispute(f"“{cell}” in row {row} is not a count, and would be read as 0")
                break
    if tally.side and tally.side.sides == 10 and {0, 10} <= set(tally.side.wholes):
        tally.side.dispute("it has both 0 and 10, so the 0s would be counted as tens")
    last = tally.counts[-1]
    faces = {_face(tally, column, 0) for column in tally.counts}
    if not (tally.side or confirmed or last.sides in faces) and last.role == "tally":
        last.dispute(f"the tally stops here, so it has no rolls of {last.sides}")


def _face(tally: Tally, column: Column, row: int) -> int:
    number = cells.tallied_face(tally.side.cells.get(row, "") if tally.side else column.heading)
    return 0 if number is None else cells.face(number, column.sides) or 0


def _check_column(tally: Tally, column: Column, rows: list[int]) -> bool:
    """Whether totals below the column confirm it. They may count the rolls or add their spots."""
    start, confirmed = 0, False
    for end, cell in islice(column.totals.items(), SAMPLE):
        above = [row for row in rows if row < end] or rows
        block = [row for row in above if row > start]
        if (total := cells.count(cell)) is None or not block:
            continue
        start, found = end, sum(map(column.count, block))
        if total in _readings(tally, column, block) or total in _readings(tally, column, above):
            confirmed = True
            continue
        gap = next(
            (f"row {row} has no count, and " for row in block if row not in column.cells), ""
        )
        column.dispute(
            f"{gap}the counts add up to {found:,}, but the total in row {end} is {total:,}"
        )
        return False
    return confirmed


def _readings(tally: Tally, column: Column, rows: list[int]) -> Iterator[int]:
    yield sum(map(column.count, rows))
    yield sum(column.count(row) * _face(tally, column, row) for row in rows)
    yield sum(one.count(row) for one in tally.counts for row in rows)


def _check_shares(counts: Column, others: list[Column], rows: list[int]) -> None:
    """A percentage or a running total can show that a blank count was not 0."""
    for other in others:
        figures = [cells.figure(other.cells.get(row, "")) or 0 for row in rows]
        for shares in (figures, [b - a for a, b in pairwise([0, *figures])]):
            share = dict(zip(rows, shares, strict=True))
            ratios = [share[row] / counts.count(row) for row in rows if counts.count(row)]
            follows = len(set(counts.sample)) > 2 and ratios and 0 < max(ratios) < 1.1 * min(ratios)
            if follows and (
                lost := [row for row in rows if share[row] and row not in counts.cells]
            ):
                counts.dispute(
                    f"row {lost[0]} has no count, but {other.name} shows that it had one"
                )


def _check_rows(tally: Tally, totals: Column, rows: list[int]) -> list[int]:
    """The rows that this column confirms, if it is their totals."""
    stated = {row: n for row in rows if (n := cells.count(totals.cells.get(row, ""))) is not None}
    found = {row: sum(column.count(row) for column in tally.counts) for row in stated}
    right = [row for row in stated if stated[row] == found[row]]
    spots = {row: sum(c.count(row) * _face(tally, c, row) for c in tally.counts) for row in stated}
    wrong = [row for row in stated if row not in right]
    if not (stated and _holds_totals(totals, tally, right, wrong)) or (wrong and stated == spots):
        return []
    for row in wrong[:1]:
        empty = [column for column in tally.counts if row not in column.cells]
        gap = f"row {row} has no count here. That row" if empty else f"row {row}"
        (empty or tally.counts)[0].dispute(
            f"{gap} adds up to {found[row]:,}, but {totals.name} says {stated[row]:,}"
        )
    return right


def _holds_totals(column: Column, tally: Tally, right: list[int], wrong: list[int]) -> bool:
    """Whether enough rows agree, or else its heading or its place says so."""
    is_named = column.meaning in (Heading.SUM, Heading.COUNT) or column.words in ("rolls", "throws")
    if tally.side:
        return is_named and len(right) > 2 * len(wrong) and not column.disputed
    if len(right) > max(1, len(wrong)):
        return True
    says_total = re.fullmatch(
        rf"({cells.TOTALS}|n|(number of )?(rolls|throws))( rolls)?", column.words
    )
    is_next = column.index == tally.counts[-1].index + 1 and column.meaning == Heading.UNKNOWN
    has_gaps = all(any(row not in one.cells for one in tally.counts) for row in wrong)
    return bool(says_total or (is_next and has_gaps)) and (bool(right) or len(wrong) <= 2)


def check_rolls(columns: list[Column]) -> None:
    """Dispute a missing roll that a sum includes. A sum that is only added wrongly does no harm."""
    dice = [column for column in columns if column.role == "rolls"]
    sums = [c for c in columns if c.role == "unused" and (c.meaning == Heading.SUM or c.reason)]
    for total in sums[: derived.EDGE]:
        if not (match := derived.match_of(total, dice, derived.SUMS[:1])):
            continue
        for row, rolls in zip(
            match.misses, derived.throws(match.source, match.misses), strict=True
        ):
            empty = [column for column in match.source if row not in column.cells]
            if empty and rolls and 0 < total.count(row) - sum(rolls) <= len(empty) * total.sides:
                empty[0].dispute(
                    f"row {row} has no roll, but the sum in {lettered([total])} counts one"
                )
                break
    for column in dice:
        if len(column.totals) == 1 and column.fits and len(column.cells) <= SAMPLE:
            [(end, cell)] = column.totals.items()
            last = max(column.cells)
            empty_rows = sorted(
                {*column.unknown, *(r for r in islice(columns[0].cells, SAMPLE) if r < last)}
                - {*column.cells}
            )
            short = (cells.whole(cell) or 0) - sum(column.wholes)
            if 0 < short <= len(empty_rows) * column.sides:
                column.dispute(
                    f"row {empty_rows[0]} has no roll, but the total in row {end} counts one"
                )
