"""The rulings on a sheet of rolls: its names, row numbers, sums and summaries."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import pairwise
from statistics import fmean

from pig_core.sheets import cells, labels, selection
from pig_core.sheets.cells import Kind
from pig_core.sheets.labels import Meaning
from pig_core.sheets.ledger import Doubt, Ledger, Place, Reason
from pig_core.sheets.lines import Line
from pig_core.sheets.selection import ends, kept
from pig_core.sheets.table import DataTable

MAY_NUMBER_ROWS = re.compile(r"roll|throw|toss|(\w+ )?number|wurf|lancer|tirada|lanzamiento")
TYPED_SUM = re.compile(rf"(?i)(?:[=(→]|-+>|{labels.TOTALS})[ :=]*(\d{{1,9}})\)?")
FIGURES: list[Callable[[list[int]], float]] = [sum, fmean, max, min, lambda d: max(d) - min(d)]
EXTREMES = ("max", "min")  # which are also names
SHORT_SHEET = 60  # rows; in a longer one, a pattern in a row turns up by luck


def judge(table: DataTable) -> list[Line]:
    """Rule on every row and column, and return the columns."""
    ledger = table.ledger
    rows_of: dict[str, list[int]] = defaultdict(list)
    for row in table.body:
        rows_of[table.label(row)].append(row)
        if not table.headings and not all(map(str.isdecimal, table.rows[row][1:])):
            _rule_on_typed_sums(table, row)
    rows = [table.row_line(some) for some in rows_of.values()]
    selection.leave_out_by_label(ledger, rows, "rolls")
    labelled = [row for row in rows if row.label or not (table.headings and row.places[1:])]
    labelled = [row for row in labelled if not labels.reports_a_roll(row.label)]
    selection.question_odd_kinds(ledger, labelled, "rolls", are_names=True)

    columns = table.columns()
    for column in columns:
        _rule_alone(table, column, [c for c in ends(columns) if c is not column and c.dice])
    added: list[Line] = []  # the dice that a sum vouches for
    for column in sorted(ends(columns), key=_looks_worked_out, reverse=True):
        if column not in added and not ledger.is_out(column.place):
            added += _rule_on_derived(
                ledger, column, [c for c in kept(ledger, columns) if c.has_faces]
            )
    others = [column for column in columns if column not in added]
    selection.leave_out_by_label(ledger, others, "rolls")
    dice = kept(ledger, columns)
    for column in (column for column in others if not ledger.get(column.place)):
        _question_alone(table, column, dice)
    dice = kept(ledger, columns)
    has_names = any(column.meaning == Meaning.GROUP for column in columns)
    selection.question_odd_kinds(ledger, dice, "rolls", len(dice) > 2 and not has_names, added)
    ledger.rule([column.place for column in dice], "rolls")
    if len(table.body) <= SHORT_SHEET:
        _question_rows(table, kept(ledger, dice))
    return columns


def _looks_worked_out(column: Line) -> tuple[bool, bool, bool, Place]:
    return column.has_lists, not column.is_all_faces, column.meaning == Meaning.SUM, column.place


def _rule_on_typed_sums(table: DataTable, row: int) -> None:
    """Leave out the "= 5" or "(5)" after some rolls. If it could be a roll too, ask."""
    record, start = table.rows[row], 0
    for index, cell in enumerate(record):
        if index and (stated := TYPED_SUM.fullmatch(cell)):
            found = sum(sum(cells.faces(one, table.sides)) for one in record[start:index])
            if int(stated[1]) != found and cells.face(int(stated[1]), table.sides):
                table.ledger.suspect(Place(row, index), Doubt.IN_WORDS, text=cell)
            table.ledger.leave_out(Place(row, index), Reason.TOTAL)
            start = index + 1


def _rule_alone(table: DataTable, column: Line, others: list[Line]) -> None:
    """Leave out a column of words, dates, row numbers or flags, which its own cells show."""
    ledger, place, values = table.ledger, column.place, column.numbers
    is_first = bool(others) and place < others[0].place
    says_number = MAY_NUMBER_ROWS.fullmatch(labels.plain(column.label)) and any(table.headings[1:])
    is_beyond_faces = others and not column.is_all_faces
    is_index = is_first and not column.label and all(other.label for other in others)
    is_every_face = column.meaning == Meaning.FACE and len(values) == table.sides
    heads_blanks = any(table.headings[(place.column or 0) + 1 :])
    if column.is_mostly(Kind.DATE) and not column.dice:
        ledger.leave_out(place, Reason.ABOUT)
    elif column.is_mostly(Kind.TEXT) and not column.dice and (column.label or is_first):
        ledger.leave_out(place, Reason.WORDS)
    elif column.meaning == Meaning.GROUP:
        if column.is_all_faces and others and not any(other.names_rolls for other in others):
            ledger.suspect(place, Doubt.MAYBE_ROLLS)  # "Player, Computer"
        ledger.leave_out(place, Reason.NAMES)
    elif (
        (column.counts_up and (says_number or is_beyond_faces))
        or (is_index and len(set(values)) == len(column.cells))  # as pandas and R save
        or (is_first and all(map(cells.is_list_number, column.cells.values())))
    ):
        ledger.leave_out(place, Reason.NUMBERING)
    elif column.counts_up and not others and (is_every_face or heads_blanks):
        ledger.leave_out(place, Reason.BLANK_TALLY)
    elif others and set(values) in ({0}, {0, 1}) and len(values) > (3 if table.sides == 10 else 1):
        ledger.leave_out(place, Reason.YES_OR_NO)


def _rule_on_derived(ledger: Ledger, line: Line, dice: list[Line]) -> list[Line]:
    """Rule on a line that adds up or repeats others, and return the lines that it adds up."""
    others = [one for one in dice if one is not line]
    listed = {at: sorted(cells.faces(cell, line.sides, True)) for at, cell in line.cells.items()}
    for source in selection.sources(line, others):
        throws = {at: sorted(n for one in source for n in one.dice.get(at, ())) for at in listed}
        is_several = len(source) > 1 or source[0].has_lists
        if is_several and _is_sum(ledger, line, source, throws):
            ledger.leave_out(line.place, Reason.TOTAL)
            is_exact = all(n in (0, sum(throws[at])) for at, n in line.counts.items())
            return source if is_exact else []
        slips = [line.across(at) for at in listed if listed[at] != throws[at]]
        if is_several and line.has_lists and 0 < 3 * len(slips) <= len(listed):
            ledger.suspect(line.place, Doubt.DIFFERS, other=source[0].place, gap=slips[0])
        elif is_several and not slips and len(listed) > 1:
            ledger.leave_out(line.place, Reason.REPEAT)
            if not ledger.is_out(line.place):  # it was chosen, so they would count twice
                ledger.ask([one.place for one in source], "unused", Doubt.FOLLOWS)
            break
        is_worth_a_look = is_several if line.is_row else len(others) < 4  # or luck would match
        if is_worth_a_look and _is_figure(line, source, list(throws.values())):
            ledger.suspect(line.place, Doubt.FOLLOWS)
    return []


def _is_sum(ledger: Ledger, line: Line, source: list[Line], throws: dict[int, list[int]]) -> bool:
    """Whether a line is mostly sums. One that is added wrongly does no harm, but a blank does."""
    is_said = line.meaning == Meaning.SUM
    gaps = {at: n - sum(throws[at]) for at, n in line.counts.items() if n}  # a lost turn scores 0
    misses = {at: gap for at, gap in gaps.items() if gap}
    if (line.is_all_faces or len(gaps) < 2) and not is_said:
        return False
    if not (line.is_row and is_said) and (not gaps or 3 * len(misses) > len(gaps)):
        return False
    for at, gap in misses.items():
        blank = [one for one in source if at not in one.dice]
        if 0 < gap <= len(blank) * line.sides:
            ledger.ask(blank[0].place, None, Doubt.NO_ROLL, gap=line.across(at), other=line.place)
    return True


def _is_figure(line: Line, source: list[Line], throws: list[list[int]]) -> bool:
    """Whether a line of faces is a copy, the higher die or the like, in enough cells to ask."""
    is_twin = labels.stem(line.label) and labels.are_one_kind([line.label, source[0].label])
    least = 8 if is_twin else 4 if not source[1:] else 2 if line.place > source[-1].place else 3
    is_full = all(one.dice.keys() == line.dice.keys() == line.cells.keys() for one in source)
    is_open = line.names_rolls or line.meaning == Meaning.UNKNOWN
    is_loose = line.is_row and len(throws) < 4 and line.label.lower() not in EXTREMES
    figures = FIGURES[:2] if is_loose else FIGURES  # a short row is often the highest by luck
    matches = (line.numbers == list(map(figure, throws)) for figure in figures)
    return is_full and is_open and len(throws) >= least and any(matches)


def _question_alone(table: DataTable, column: Line, dice: list[Line]) -> None:
    """Ask about a column whose own heading or numbers are not those of rolls."""
    ledger, place, values = table.ledger, column.place, column.numbers
    words, is_alone = labels.plain(column.label), len(dice) == 1
    is_scored = re.search("(?i)point|bank|score|total|count", " ".join(table.headings))
    is_low = 0 < 2 * max(values, default=0) <= min(table.sides, len(values) - 3)
    counts_up = column.counts_up and (column is dice[0] or len(values) > 3)
    is_in_order = counts_up or (column.never_falls and len(values) > 5)
    if labels.sides_named(column.label) not in (None, table.sides):
        ledger.suspect(place, Doubt.OTHER_DIE, text=column.label)
    elif not column.has_faces:
        is_named = column.names_rolls and words != "score"
        if is_alone or is_named or any(map(cells.is_broken, column.cells.values())):
            return  # counting it will name each cell
        if column.label and (column.is_mostly(Kind.FIGURE) or any(c.names_rolls for c in dice)):
            ledger.leave_out(place, Reason.NOT_FACES)
        elif column.label or len(column.cells) > 2:
            ledger.suspect(place, Doubt.FEW_FACES)
    elif values and is_scored and words in ("score", "rolls", "throws") and not column.has_lists:
        ledger.ask(place, "rolls" if is_alone else "unused", Doubt.HOW_MANY)
    elif (is_low or is_in_order) and not (is_alone or re.search(r"\d", words)):
        ledger.ask(place, "unused" if len(values) > 2 else "rolls", Doubt.NOT_RANDOM)


def _question_rows(table: DataTable, dice: list[Line]) -> None:
    """Ask about rows that look made from those above: in order, tallied, or added up."""
    ledger, every_face = table.ledger, list(range(1, table.sides + 1))
    at = {column.place.column for column in dice}
    lines = [table.row_line([row]).only(at) for row in table.body]
    rows = [line for line in kept(ledger, lines) if line.dice]
    for last in lines[-3:]:
        if last.meaning == Meaning.SUM or last.label.lower() in EXTREMES or rows[2:][-1:] == [last]:
            _rule_on_derived(
                ledger, last, [row for row in kept(ledger, lines) if row.place < last.place]
            )
    so_far = Counter[int]()
    for above, row in () if table.headings else pairwise(rows):
        so_far.update(above.rolls)
        is_again = row.never_falls and Counter(row.rolls) in (so_far, Counter(above.rolls))
        is_tally = above.rolls == every_face or row.rolls == [so_far[face] for face in every_face]
        is_lone = row.label and len(row.rolls) == 1 < len(rows[0].rolls) / 2  # "Bet: 6"
        if is_tally or is_lone or (is_again and len(row.rolls) > 3):
            ledger.suspect(row.place, Doubt.FOLLOWS)
    tail = [row for row in rows[1:][-table.sides :] if len(row.rolls) == 2]
    if table.sides > 4 and [row.rolls[0] for row in tail] == every_face:
        ledger.ask([row.place for row in tail], "unused", Doubt.OTHER_TABLE)
