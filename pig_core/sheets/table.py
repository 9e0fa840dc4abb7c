"""The table in a sheet: its headings, its rows of data, and the notes around it."""

import re
from collections import defaultdict
from functools import cache
from itertools import dropwhile, islice

from pig_core.sheets import cells, labels
from pig_core.sheets.cells import Kind
from pig_core.sheets.grids import TOP_ROWS, Rows
from pig_core.sheets.labels import HEADS_DATA, Meaning
from pig_core.sheets.ledger import COUNTED, Doubt, Ledger, Place, Reason
from pig_core.sheets.lines import SAMPLE, Line

Record = tuple[str, ...]
_NOT_A_ROLL = re.compile(
    rf"(?i)(?:{labels.GROUPS}|{labels.OCCASIONS}|{labels.TOTALS}|turn|round|trial|game|date)"
    rf"\W*\d[\w/]*(?!\W+\d)|{cells.DATE}|\w+[ -](?:dice|times|rolls|sided)"
)


class DataTable:
    """A sheet's rows of data. Making it rules on the notes among them."""

    def __init__(self, rows: Rows, sides: int, ledger: Ledger) -> None:
        self.rows, self.sides, self.ledger = rows, sides, ledger
        self.kind, self._is_data = cache(cells.kind), cache(self._has_data)
        self.heading_row = self._find_headings()
        self.headings = () if self.heading_row is None else rows[self.heading_row]
        self.width = max(map(len, rows.values()), default=0)
        self.body: list[int] = []
        self.sections: dict[int, str] = {}  # for a row, the label on a line of its own above it
        self._classify_rows()

    def cell(self, row: int | None, column: int | None) -> str:
        record = () if row is None else self.rows.get(row, ())
        return record[column] if column is not None and column < len(record) else ""

    def label(self, row: int) -> str:
        """The words that a row starts with, or else those that stand above it."""
        first = next(filter(None, self.rows[row]))
        return first if self.kind(first) == Kind.TEXT else self.sections.get(row, "")

    def columns(self) -> list[Line]:
        """The columns that have anything in the rows and cells that are not left out."""
        found: dict[int, dict[int, str]] = defaultdict(dict)
        singled_out = self.ledger.singled_out()
        full = 0  # so many columns, from the left, have all the cells that they need
        for row in (row for row in self.body if len(self.rows[row]) > full):
            for at, cell in enumerate(self.rows[row]):
                is_open = row not in singled_out or self._is_open(Place(row, at))
                if is_open and len(found[at]) < SAMPLE and self.kind(cell) not in cells.EMPTY:
                    found[at][row] = cell[:200]
            full += len(found[full]) == SAMPLE
        everywhere = [cell for column in found.values() for cell in islice(column.values(), 20)]
        among_lists = cells.are_lists(everywhere)
        columns = []
        for at, column in sorted(found.items()):
            label = self.cell(self.heading_row, at)
            lists = cells.are_lists([*column.values()]) if label or len(column) > 2 else among_lists
            columns += [Line([Place(column=at)], label, column, self.sides, lists)] * bool(column)
        return columns

    def row_line(self, rows: list[int]) -> Line:
        """A line for rows that have one label, with the first one's data."""
        record = enumerate(self.rows[rows[0]])
        data = {at: cell for at, cell in record if self.kind(cell) in cells.DATA}
        return Line(list(map(Place, rows)), self.label(rows[0]), data, self.sides)

    def _of_kind(self, record: Record, *kinds: Kind) -> list[str]:
        return [cell for cell in record if self.kind(cell) in kinds]

    def _is_open(self, cell: Place) -> bool:
        return not self.ledger.is_out(cell if cell in self.ledger.rulings else Place(cell.row))

    def _has_data(self, record: Record) -> bool:
        """Whether a row has numbers or marks, or is a tally's face with nothing beside it."""
        if self.kind(record[0]) == Kind.TEXT and not any(record[1:]):
            return bool(labels.tallied_face(record[0]))
        return bool(self._of_kind(record, *cells.DATA)) and not labels.is_field(record)

    def _find_headings(self) -> int | None:
        top, chosen = list(islice(self.rows, TOP_ROWS)), self.ledger.chosen
        given = [row for row in top if row == 0 or chosen.get(Place(row)) == "faces"]
        data = [row for row in top if self._is_data(self.rows[row])]
        data = list(dropwhile(self._is_preamble, data)) or data
        if given or not data:
            return given[0] if given else None
        first, *below = (self.rows[row] for row in data[:6])
        widest = max([first, *below], key=lambda record: len(self._of_kind(record, *cells.DATA)))
        fits = {
            row: self._heading_score(self.rows[row], widest) for row in top[: top.index(data[0])]
        }
        best = max(reversed(fits), key=fits.__getitem__, default=data[0])
        width = fits.get(best, (0,))[0]
        if width < len(self._of_kind(first, *cells.DATA)) and self._is_number_heading(first, below):
            best, width = data[0], 1
        return best if width and chosen.get(Place(best)) not in COUNTED else None

    def _is_preamble(self, row: int) -> bool:
        """Whether a row is like "Number of rolls, 30", which can stand above the headings."""
        label, *rest = filter(None, self.rows[row])
        is_label = labels.mentions_rolls(label) or re.match(labels.TOTALS, label.casefold())
        return bool(is_label) and len(rest) == 1 and (cells.whole(rest[0]) or 0) > self.sides

    def _heading_score(self, record: Record, below: Record) -> tuple[int, bool]:
        """The number of cells that a row would head (0 for a title), and whether it names data."""
        words, width = self._of_kind(record, Kind.TEXT), len(list(filter(None, below)))
        heads = sum(bool(above and cell) for above, cell in zip(record, below, strict=False))
        is_known = any(labels.meaning(word) in HEADS_DATA for word in words)
        heads *= not self._is_data(record)
        is_narrow = 2 * heads <= width and bool(record[0]) and not (is_known and heads > 1)
        is_field = labels.is_field(record) or re.search(r":\s*\S|^sep=", record[0])
        return (0 if is_narrow or (is_field and not (is_known and words[1:])) else heads), is_known

    def _is_number_heading(self, record: Record, below: list[Record]) -> bool:
        """Whether a row of numbers is headings, such as 1 to 6, rather than someone's rolls."""
        run = [labels.tallied_face(cell) for cell in self._of_kind(record, *cells.DATA)]
        numbers = [number for number in run if number is not None]
        if not below or len(set(numbers)) < len(run):
            return False
        if numbers == list(range(len(run))):  # as pandas heads its columns
            is_indexed = len(run) > 1 and all(row[0] == str(n) for n, row in enumerate(below, 1))
            return not record[0] or not (is_indexed or (self.sides == 10 and len(run) < 5))
        corner, side = labels.meaning(record[0]), labels.meaning(below[0][0])
        is_someone = cells.is_text(record[0]) and (corner == Meaning.UNKNOWN or record[0][-1] < "A")
        counts_up = numbers == list(range(1, len(run) + 1)) and not is_someone
        is_long = cells.are_in_order(numbers) and len(run) >= max(5, self.sides - 1)
        is_said = corner == Meaning.FACE and (cells.are_in_order(numbers) or side == Meaning.COUNT)
        return len(run) >= min(self.sides, 3) and (counts_up or is_long or is_said)

    def _classify_rows(self) -> None:
        """Find the rows of data, and rule on the rest."""
        headings = [labels.plain(cell) for cell in self.headings if cell]
        repeated = self.headings if self._of_kind(self.headings, Kind.TEXT) else None
        has_names = labels.meaning(self.cell(self.heading_row, 0)) == Meaning.GROUP  # even "Day"
        told = {at for at, role in self.ledger.chosen.items() if role in COUNTED}
        section, is_other_table, is_above = "", False, bool(headings)
        for row, record in self.rows.items():
            is_entry = has_names and record[-1].isdecimal() and ":" not in record[0]
            is_data = is_entry or self._is_data(record)
            if (is_data and not is_above and record != repeated) or Place(row) in told:
                self.body.append(row)
                if section:
                    self.sections[row] = section
                if is_other_table:
                    self.ledger.ask(Place(row), "unused", Doubt.OTHER_TABLE)
                continue
            words = [] if labels.is_field(record) else self._of_kind(record, Kind.TEXT)
            if [labels.plain(cell) for cell in record if cell] == headings:
                is_other_table = is_above = False
            elif is_above:
                self.ledger.leave_out(Place(row), Reason.NOTE)
            elif self._question_note(row):
                continue
            elif self.body and words[1:]:
                is_known = any(labels.meaning(word) in HEADS_DATA for word in words[1:])
                is_other_table |= is_known or not self.label(self.body[-1])
            if len(words) == 1 and not re.search(r":\s*\S", words[0]):
                section = section if row == self.heading_row and section else words[0]
        titles = set(self.sections.values())
        is_title = len(titles) == 1 and len(self.sections) == len(self.body)
        if is_title and (self.headings or labels.meaning(*titles) != Meaning.GUESS):
            self.sections = {}

    def _question_note(self, row: int) -> bool:
        """Ask if a note could be a roll, as "fuor" and "Ann got a 4" could. Else leave it out."""
        record = self.rows[row]
        text = " ".join(filter(None, record))[:200]
        free = _NOT_A_ROLL.sub("", text)
        if is_field := labels.is_field(record):  # "Class: 4" could be one among "Ann: 2"
            data = filter(self._is_data, islice(self.rows.values(), TOP_ROWS))
            is_player = re.match(r"(?i)class|team|player|student|pupil|teacher", text)
            free = text if is_player and all(cells.is_text(one[0]) for one in data) else ""
        faces = cells.faces_within(free, self.sides)
        if not (faces or any(cells.is_misspelt_face(cell, self.sides) for cell in record[:50])):
            self.ledger.leave_out(Place(row), Reason.NOTE)
            return False
        is_likely = bool(faces and (is_field or labels.reports_a_roll(text)))
        self.ledger.ask(Place(row), "rolls" if is_likely else "unused", Doubt.IN_WORDS, text=text)
        self.body += [row] * is_likely
        return True
