"""The analysis of a sheet, in which every number is counted, left out or asked about."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from pig_core.sheets import cells, free_text, labels, roll_sheet, tally_detection, tally_sheet
from pig_core.sheets.counting import Sizes, count
from pig_core.sheets.grids import Grid
from pig_core.sheets.labels import Meaning
from pig_core.sheets.ledger import (
    NOT_ROLLED,
    RECORD_EACH_DIE,
    Choices,
    Doubt,
    Layout,
    Ledger,
    Place,
    Reason,
    Ruling,
)
from pig_core.sheets.lines import Line
from pig_core.sheets.rolls import Rolls
from pig_core.sheets.selection import question_odd_kinds
from pig_core.sheets.table import DataTable
from pig_core.sheets.tally_detection import Tally
from pig_core.words import listed, plural


@dataclass(frozen=True)
class Analysis:
    """A sheet's likeliest reading. With no questions, it is the only one."""

    table: DataTable
    layout: Layout
    rolls: Rolls
    row_sizes: Sizes
    column_sizes: Sizes

    def question(self, doubt: Doubt) -> str:
        """A doubt as a sentence or two. It names the first place, and two more that are alike."""
        places = self.table.ledger.questions[doubt]
        first = next(iter(places.values()))
        facts = {key: self._quoted(fact) for key, fact in first.items()}
        named = [self._quoted(place) for place in islice(places, 3) if places[place] == first]
        text = doubt.value.format(places=listed(named), sides=self.table.sides, **facts)
        more = len(places) - len(named)
        return text + f" The same goes for {plural(more, 'other place')}." * bool(more)

    def _quoted(self, fact: object) -> str:
        if not isinstance(fact, Place) or None not in fact:
            return str(fact)[:40]
        table, (row, column) = self.table, fact
        label = table.label(row) if row else table.cell(table.heading_row, column)
        return f"{fact} (“{label[:40]}”)" if label else str(fact)

    def why_empty(self) -> str:
        if {why for _, why in self.table.ledger.rulings.values()} & {Reason.SUMS, Reason.TOTAL}:
            return f"I found no rolls, only sums. {RECORD_EACH_DIE}"
        return f"I found no rolls. Give faces from 1 to {self.table.sides}, or a tally of each."


def analyse(grid: Grid, sides: int, choices: Choices) -> Analysis:
    """Find the table, rule on it as a tally or as rolls, and count what the rulings say to."""
    table = DataTable(free_text.split(grid.rows, sides), sides, Ledger(choices))
    _question_sections(table)
    columns = table.columns()
    if grid.hidden:
        filled = {*map(Place, table.body), *(column.place for column in columns if column.counts)}
        table.ledger.ask([at for at in grid.hidden if at in filled], "unused", Doubt.HIDDEN)
    for column in columns:
        _question_notes(table, column)
    tally = tally_detection.find(table, columns)
    if tally and _is_read_as_tally(table, tally, columns):
        tally_sheet.judge(table, tally, columns)
    else:
        tally, columns = None, roll_sheet.judge(table)
    _rule_on_the_rest(table, columns)
    return Analysis(table, "tally" if tally else "rolls", *count(table, columns, tally))


def _question_sections(table: DataTable) -> None:
    """Judge the blocks that stand under titles, such as "Predictions" and "Results"."""
    blocks: dict[str, list[int]] = defaultdict(list)
    for row in table.body if table.sections else ():
        title = table.sections.get(row, "")
        is_summary = labels.meaning(table.label(row)) in NOT_ROLLED
        if not is_summary or labels.meaning(title) == Meaning.GUESS:
            blocks[title].append(row)
    lines = [replace(table.row_line(rows), label=title) for title, rows in blocks.items()]
    for line in lines:
        if line.meaning == Meaning.GUESS and lines[1:] and labels.is_plain(line.label):
            table.ledger.leave_out(line.places, Reason.GUESS)
    question_odd_kinds(table.ledger, lines, "rolls", are_names=True)


def _question_notes(table: DataTable, column: Line) -> None:
    """Ask about rows that a column of words marks as a guess, or as another kind of die."""
    is_sides = labels.plain(column.label) in ("sides", "number of sides")
    sides_in = cache(cells.whole if is_sides else labels.sides_named)
    is_guess = cache(lambda cell: labels.meaning(cell) == Meaning.GUESS)
    for row in table.body if is_sides or column.is_mostly(cells.Kind.TEXT) else ():
        cell = table.cell(row, column.place.column)
        if sides_in(cell) not in (None, table.sides):
            table.ledger.suspect(Place(row), Doubt.OTHER_DIE, text=cell)
        elif is_guess(cell) and cell != table.label(row):
            table.ledger.suspect(Place(row), Doubt.NAME_OR_FIGURE)


def _is_read_as_tally(table: DataTable, tally: Tally, columns: list[Line]) -> bool:
    """Decide between a tally and rolls. If it is rolls, rule on what looked like a tally."""
    ledger, counts = table.ledger, [column.place for column in tally.counts]
    beside = [c for c in columns if c.is_all_faces and c.place not in (tally.axis, *counts)]
    has_rolls = any(c.names_rolls or not c.label for c in beside if not c.counts_up)
    own = [tally.axis, *(map(Place, table.body) if tally.is_across else counts)]
    if tally.lists_sums(table.sides):
        ledger.leave_out(own, Reason.SUMS)
        return False
    if has_rolls and tally.is_sure and ledger.layout != "tally":
        ledger.ask(counts if tally.is_across else own, "unused", Doubt.OTHER_TABLE)
        return False
    if not (tally.is_sure or ledger.layout):
        ledger.ask(counts[0], None, Doubt.TALLY_OR_ROLLS)
    if ledger.layout == "tally" or (tally.is_likely and not ledger.layout):
        return True
    if tally.counts_up or tally.axis.row == 0:
        ledger.leave_out(tally.axis, Reason.NUMBERING)
    elif tally.is_across:
        ledger.rule(tally.axis, "rolls")
    return False


def _rule_on_the_rest(table: DataTable, columns: list[Line]) -> None:
    """Rule on the headings, and pick the column that says whose rolls each row has."""
    ledger, body, top = table.ledger, set(table.body), Place(table.heading_row)
    heading, *others = table.headings or [""]
    unknown = [column for column in columns if column.meaning == Meaning.UNKNOWN]
    in_words = any("".join(column.cells.values()).isalpha() for column in unknown)
    if heading.isdecimal() and heading != "0" and all(map(str.isdecimal, others)):
        ledger.suspect(top, Doubt.NOT_RANDOM)
    elif heading and not others and (in_words or cells.is_misspelt_face(heading, table.sides)):
        ledger.suspect(top, Doubt.IN_WORDS, text=heading)
    ledger.leave_out([Place(row) for row in table.rows if row not in body], Reason.HEADINGS)
    ledger.leave_out([Place(column=at) for at in range(table.width)], Reason.BLANK)
    words = [c for c in columns if ledger.why(c.place) in (Reason.NAMES, Reason.WORDS)]
    names = [column for column in words if column.meaning == Meaning.GROUP]
    names.sort(key=lambda c: (len(set(c.cells.values())) < 2, len(set(c.cells.values()))))
    names += [c for c in words if c is columns[0] and c.meaning != Meaning.ABOUT]
    if names and "group" not in ledger.chosen.values():
        ledger.rulings[names[0].place] = Ruling("group", Reason.NAMES)  # tables before students
