"""A row or a column of a sheet, seen as one thing that is counted or not."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise

from pig_core.sheets import cells, labels
from pig_core.sheets.cells import Kind
from pig_core.sheets.labels import Meaning
from pig_core.sheets.ledger import Place

SAMPLE = 500  # cells of a line that it is judged by


@dataclass(eq=False)
class Line:
    """A column, a row, or all the rows that have one label."""

    places: list[Place]
    label: str
    cells: dict[int, str]  # its first cells that are filled, by their row or column
    sides: int
    among_lists: bool = False

    @property
    def place(self) -> Place:
        return self.places[0]

    @cached_property
    def meaning(self) -> Meaning:
        return labels.meaning(self.label)

    @property
    def names_rolls(self) -> bool:
        return self.meaning in (Meaning.ROLL, Meaning.FACE)

    @property
    def is_row(self) -> bool:
        return self.place.column is None

    def across(self, position: int) -> Place:
        """The column that crosses this row, or the row that crosses this column."""
        return Place(column=position) if self.is_row else Place(position)

    def cell(self, position: int) -> Place:
        return self.place._replace(**{"column" if self.is_row else "row": position})

    def only(self, positions: Container[int | None]) -> "Line":
        return replace(self, cells={at: c for at, c in self.cells.items() if at in positions})

    @property
    def is_marks(self) -> bool:
        return bool(self.cells) and self.is_mostly(Kind.MARKS)

    @property
    def has_counts(self) -> bool:
        return 2 * len(self.counts) >= len(self.cells) > 0

    @cached_property
    def could_be_sums(self) -> bool:
        return sum(self.sides < number <= 2 * self.sides for number in self.numbers) > 1

    @property
    def is_runs(self) -> bool:
        """Whether cells such as "52" are the rule. A lone "12" among single rolls is a slip."""
        return 2 * sum(len(cell) > 1 for cell in self.cells.values()) >= len(self.cells)

    def is_mostly(self, *kinds: Kind) -> bool:
        return 2 * sum(kind in kinds for kind in self._kinds) >= len(self.cells)

    @cached_property
    def _kinds(self) -> list[Kind]:
        return list(map(cache(cells.kind), self.cells.values()))

    @cached_property
    def counts(self) -> dict[int, int]:
        """The cells that hold one whole number, or tally marks."""
        read = {cell: cells.count(cell) for cell in set(self.cells.values())}
        return {at: n for at, cell in self.cells.items() if (n := read[cell]) is not None}

    @cached_property
    def numbers(self) -> list[int]:
        """The line's numbers in order, if every cell has one."""
        return list(self.counts.values()) if len(self.counts) == len(self.cells) else []

    @cached_property
    def dice(self) -> dict[int, list[int]]:
        """The cells that hold rolls and nothing else."""
        read = {c: cells.faces(c, self.sides, self.among_lists) for c in set(self.cells.values())}
        return {at: read[cell] for at, cell in self.cells.items() if read[cell]}

    @property
    def rolls(self) -> list[int]:
        return [face for faces in self.dice.values() for face in faces]

    @property
    def never_falls(self) -> bool:
        return self.counts_up or self.numbers == sorted(self.numbers) != []

    @property
    def has_faces(self) -> bool:
        return 2 * len(self.dice) > len(self.cells)

    @property
    def is_all_faces(self) -> bool:
        return len(self.dice) == len(self.cells) > 0

    @cached_property
    def has_lists(self) -> bool:
        return 2 * sum(len(rolls) > 1 for rolls in self.dice.values()) > len(self.cells)

    @cached_property
    def counts_up(self) -> bool:
        """Whether it is 1, 2, 3, ..., perhaps starting again for each student, or lacking one."""
        start = min(self.numbers, default=0)
        steps = [b - a for a, b in pairwise(self.numbers) if b != start]
        if not steps or min(steps) < 1:
            return False
        by_ones = 2 * len(steps) >= len(self.numbers) and steps.count(1) >= 0.9 * len(steps)
        return by_ones and (self.numbers[0] <= 1 or len(steps) > 3)

    @property
    def is_even(self) -> bool:
        """Whether its counts are as alike as a guess's would be."""
        low, high = min(self.numbers, default=0), max(self.numbers, default=0)
        return len(self.numbers) > 2 and high - low <= (1 if low > 3 else 0)
