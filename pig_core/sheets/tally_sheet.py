"""The rulings on a tally, and a check of its counts against its own totals."""

import re
from collections import defaultdict
from itertools import accumulate

from pig_core.sheets import cells, labels, selection
from pig_core.sheets.cells import Kind
from pig_core.sheets.labels import Meaning
from pig_core.sheets.ledger import NOT_ROLLED, Doubt, Ledger, Place, Reason
from pig_core.sheets.lines import Line
from pig_core.sheets.selection import ends, kept
from pig_core.sheets.table import DataTable
from pig_core.sheets.tally_detection import Tally

STATED_TOTAL = re.compile(rf"(?:{labels.TOTALS}|n)(?: rolls| throws)? (\d{{1,9}})(?: \w+)?")
NAMES_ROWS = (Meaning.GROUP, Meaning.NUMBERING, Meaning.ABOUT)


def judge(table: DataTable, tally: Tally, columns: list[Line]) -> None:
    """Rule on every row and column. A part is one set of counts, with a cell for each face."""
    ledger, faces = table.ledger, tally.faces
    ledger.rule(tally.axis, "faces", Reason.FACES)
    margins = [c for c in columns if c not in tally.counts and c.place != tally.axis]
    is_named = any(column.meaning in NAMES_ROWS for column in margins)
    if tally.is_across:
        parts = [table.row_line([row]).only(faces) for row in table.body]
    else:
        parts = [column.only(faces) for column in tally.counts]
        margins += [table.row_line([row]) for row in table.body if row not in faces]
        rows = [row for row in faces if not ledger.is_out(Place(row))]
        first = {faces[row]: row for row in reversed(rows)}
        again = [Place(row) for row in rows if row != first[faces[row]] and not is_named]
        ledger.ask(again, "tally", Doubt.OTHER_TABLE)
    for line in margins:
        last = Place(max(faces)) if line.is_row else tally.counts[-1].place
        is_amid = not tally.is_across and line.place < last
        if is_amid and line.is_row and line.meaning == Meaning.UNKNOWN:
            ledger.suspect(line.place, Doubt.NO_FACE)
        elif is_amid and not line.is_row and tally.axis < line.place:  # the V of "V III"
            ledger.suspect(line.place, Doubt.OTHER_KIND, other=last)
        ledger.leave_out(line.place, _margin_reason(line, is_first=line is columns[0]))
    ledger.leave_out([part.place for part in parts if not part.has_counts], Reason.NOT_COUNTS)
    selection.leave_out_by_label(ledger, parts, "tally")
    for part in reversed(ends(kept(ledger, parts))):
        _rule_on_derived(
            ledger, part, [one for one in kept(ledger, parts) if one is not part], tally
        )
    counted = kept(ledger, parts)
    totals = [_sums([part], tally) for part in parts if ledger.why(part.place) == Reason.TOTAL]
    positions = [at for part in counted for at in part.cells]
    is_one_part = len(set(positions)) == len(positions)  # perhaps typed over several lines
    if not is_one_part and _sums(counted, tally) not in totals:
        _question_kinds(ledger, counted, are_names=tally.is_across and is_named)
    for part in kept(ledger, parts):
        _question_marks(ledger, part)
    ledger.rule([column.place for column in tally.counts], "tally")
    _check(table, tally, parts)


def _margin_reason(line: Line, is_first: bool) -> Reason:
    """The reason to leave out a line beside the counts. A total is a safe guess: it is checked."""
    if line.meaning == Meaning.GROUP or line.is_mostly(Kind.TEXT):
        return Reason.NAMES
    if is_first and line.counts_up:
        return Reason.NUMBERING
    if line.meaning in (Meaning.GUESS, Meaning.WORKED_OUT, Meaning.ABOUT):
        return NOT_ROLLED[line.meaning]
    return Reason.TOTAL if line.counts else Reason.NOT_COUNTS


def _sums(parts: list[Line], tally: Tally) -> list[int]:
    return [sum(part.counts.get(at, 0) for part in parts) for at in tally.faces]


def _rule_on_derived(ledger: Ledger, part: Line, others: list[Line], tally: Tally) -> None:
    """Leave out a total, a copy, and counts that were multiplied, run on or made percentages."""
    if not others or (part.label and labels.are_one_kind([part.label, others[0].label])):
        return
    counts = _sums([part], tally)
    for source in selection.sources(part, others):
        sums = _sums(source, tally)
        spots = [face * times for face, times in zip(tally.faces.values(), sums, strict=True)]
        gaps = (100 * a / (sum(sums) or 1) - b for a, b in zip(sums, counts, strict=True))
        is_share = abs(sum(sums) - 100) > 9 and max(map(abs, gaps)) < 1
        slips = [at for at, a, b in zip(tally.faces, counts, sums, strict=True) if a != b]
        is_copy = part.meaning == Meaning.COUNT or source[0].is_marks
        if counts == sums and (source[1:] or is_copy):
            ledger.leave_out(part.place, Reason.TOTAL if source[1:] else Reason.REPEAT)
        elif len(set(counts)) > 2 and (is_share or counts in (spots, list(accumulate(sums)))):
            ledger.leave_out(part.place, Reason.WORKED_OUT)
        elif (source[1:] or is_copy) and 0 < 3 * len(slips) <= len(set(counts)):
            gap = part.across(slips[0])
            ledger.suspect(part.place, Doubt.DIFFERS, other=source[0].place, gap=gap)


def _question_kinds(ledger: Ledger, parts: list[Line], are_names: bool) -> None:
    """Ask about parts that look like a guess or a wrong total, or are labelled unlike the rest."""
    is_series = all(p.label for p in parts) and labels.are_one_kind(p.label for p in parts)
    sizes = [sum(part.counts.values()) for part in parts]
    most, everything, are_even = max(sizes), sum(sizes), all(part.is_even for part in parts)
    first = {(part.label, *part.cells.values()): part for part in reversed(parts)}
    for part, size in zip(parts, sizes, strict=True):
        is_again = part.label and first[part.label, *part.cells.values()] is not part
        is_so_far = size < most and str(size) in labels.plain(part.label).split()  # "First 30"
        is_half = len(parts) > 2 and abs(size / (everything or 1) - 1 / 2) < 0.06
        if is_so_far or is_again or (is_half and not is_series):
            ledger.suspect(part.place, Doubt.FOLLOWS)
        elif part.is_even and not (are_even or is_series):
            ledger.suspect(part.place, Doubt.LIKE_A_GUESS)
    selection.question_odd_kinds(ledger, parts, "tally", are_names)


def _question_marks(ledger: Ledger, part: Line) -> None:
    texts = sorted((text for text in part.cells.values() if text != "0"), key=len)
    if len(texts) > 1 and len(texts[-1]) > 1 and not "".join(texts).strip("1 "):
        ledger.ask(part.place, "marks", Doubt.ONES_AS_MARKS, text=texts[-1])
    elif fours := [text for text in texts if re.match(r"[|/Il]{4} +[|/Il]", text)]:
        ledger.ask(part.place, "marks", Doubt.FOUR_MARKS, text=fours[0])


def _check(table: DataTable, tally: Tally, parts: list[Line]) -> None:
    """Check the counts against the sheet's totals and figures, so that a gap is noticed."""
    ledger, stated = table.ledger, _stated_totals(table)
    counts = {p.cell(at): p.counts.get(at) for p in kept(ledger, parts) for at in tally.faces}
    counts = {cell: n for cell, n in counts.items() if not ledger.is_out(cell)}
    size = sum(filter(None, counts.values()))
    spots = sum((n or 0) * (tally.face_of(cell) or 10) for cell, n in counts.items())
    in_line: dict[Place, list[Place]] = defaultdict(list)
    for cell in counts:
        in_line[Place(cell.row)].append(cell)
        in_line[Place(column=cell.column)].append(cell)
    for place, total in stated.items() if counts else ():
        added = in_line[Place(place.row)] or in_line[Place(column=place.column)]
        found = sum(counts[cell] or 0 for cell in added) if added else size
        gaps = [cell for cell in added or counts if counts[cell] is None]
        column = Place(column=next(iter(gaps or added or counts)).column)
        if total not in (found, size, spots):
            doubt = Doubt.NO_COUNT if gaps and found < total else Doubt.WRONG_TOTAL
            gap = Place(gaps[0].row) if gaps else None
            ledger.ask(column, None, doubt, found=found, stated=total, other=place, gap=gap)
    figures = [p for p in parts if ledger.why(p.place) in (Reason.WORKED_OUT, Reason.NOT_COUNTS)]
    for cell in [cell for cell in counts if counts[cell] is None and not stated]:
        column, text = Place(column=cell.column), table.cell(*cell)
        if table.kind(text) == Kind.MISSING:
            ledger.ask(column, None, Doubt.NOT_A_COUNT, text=text, at=cell)
        for other in (part.cell(tally.position_of(cell)) for part in figures):
            if table.cell(*other).strip("0.%-"):
                ledger.ask(column, None, Doubt.NO_COUNT, gap=Place(cell.row), other=other)
    if tally.axis.row and not stated and table.sides not in {n or 10 for n in tally.faces.values()}:
        ledger.ask(Place(column=max(tally.faces)), None, Doubt.NO_TOP_FACE)


def _stated_totals(table: DataTable) -> dict[Place, int]:
    stated = {}
    for row, record in table.rows.items():
        is_note = table.ledger.why(Place(row)) == Reason.NOTE
        if is_note and (found := STATED_TOTAL.fullmatch(labels.plain(" ".join(record)))):
            stated[Place(row)] = int(found[1])
        for at, cell in enumerate(record):
            if table.ledger.why(Place(row, at)) == Reason.TOTAL and (total := cells.count(cell)):
                stated[Place(row, at)] = total
    return stated
