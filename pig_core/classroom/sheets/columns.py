"""A column of a class's sheet, and the part it plays."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from typing import Literal

from pig_core.classroom.sheets import cells
from pig_core.classroom.sheets.cells import Heading
from pig_core.words import listed

Role = Literal["rolls", "faces", "tally", "group", "unused", "unsure"]

SAMPLE = 500  # cells of a column that its role is judged by
NOT_ROLLS = {
    Heading.SUM: "it is a sum",
    Heading.WORKED_OUT: "it was worked out, not rolled",
    Heading.ABOUT: "it is not about the dice",
    Heading.NUMBERING: "it numbers the rows",
}


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    sides: int
    cells: dict[int, str] = field(default_factory=dict)  # by row number, as are the next two
    unknown: dict[int, str] = field(default_factory=dict)  # cells such as "n/a"
    totals: dict[int, str] = field(default_factory=dict)  # its cells in rows of totals
    role: Role = field(default="unused", init=False)
    reason: str = field(default="", init=False)
    disputed: bool = field(default=False, init=False)
    repeats: tuple["Column", ...] = field(default=(), init=False)  # those with the same rolls

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    @property
    def name(self) -> str:
        return f"column {self.letter}" + (f" (“{self.heading[:40]}”)" if self.heading else "")

    @cached_property
    def words(self) -> str:
        return cells.plain(self.heading)

    @cached_property
    def meaning(self) -> Heading:
        return cells.meaning(self.heading)

    @property
    def names_rolls(self) -> bool:
        return self.meaning in (Heading.ROLL, Heading.FACE)

    @property
    def names_one_die(self) -> bool:
        """Whether its heading is like "Red die" or "Roll 2"."""
        return bool(re.search(r"(die|dice)$|\d", self.words)) and not self.words.isdecimal()

    @cached_property
    def sample(self) -> list[str]:
        return [cell[:200] for cell in islice(self.cells.values(), SAMPLE)]

    @cached_property
    def wholes(self) -> list[int]:
        """Its first numbers, if there is one to a cell."""
        found = list(map(cells.whole, self.sample))
        return [] if None in found else [number or 0 for number in found]

    @cached_property
    def dice(self) -> dict[int, list[int]]:
        """The rolls in its first cells, by row. A cell that is not rolls is left out."""
        read = {cell: cells.faces(cell, self.sides, self.shortest_run) for cell in set(self.sample)}
        rows = zip(self.cells, self.sample, strict=False)
        return {row: rolls for row, cell in rows if (rolls := read[cell])}

    @cached_property
    def shortest_run(self) -> int:
        """Where cells usually hold several rolls, "52" is two of them and not a slip."""
        long = sum(
            len(cell) >= 3 and cells.is_data(cell) and "." not in cell for cell in self.sample
        )
        return 2 if long >= min(max(2, len(self.sample) / 3), len(self.sample)) else cells.LONG_RUN

    @cached_property
    def has_lists(self) -> bool:
        return any(len(rolls) > 1 for rolls in self.dice.values())

    @cached_property
    def is_numeric(self) -> bool:
        return 2 * sum(map(cells.is_data, self.sample)) >= len(self.sample) > 0

    @property
    def is_mostly_faces(self) -> bool:
        return 2 * len(self.dice) > len(self.sample)

    @property
    def is_all_faces(self) -> bool:
        return len(self.dice) == len(self.sample) > 0

    @property
    def fits(self) -> bool:
        """Whether every cell could be one roll."""
        return self.is_all_faces and not self.has_lists

    @property
    def counts_up(self) -> bool:
        """1, 2, 3, ..., perhaps starting again for each student, or with a row taken out."""
        start = min(self.wholes, default=0)
        steps = [b - a for a, b in pairwise(self.wholes) if b != start]
        if not steps or min(steps) < 1:
            return False
        by_ones = 2 * len(steps) >= len(self.wholes) and steps.count(1) >= 0.9 * len(steps)
        return by_ones and (self.wholes[0] <= 1 or len(steps) > 3)

    def count(self, row: int) -> int:
        return cells.count(self.cells.get(row, "0")) or 0

    def decide(self, role: Role, reason: str = "") -> None:
        self.role, self.reason, self.disputed = role, reason, False

    def dispute(self, reason: str) -> None:
        """The sheet disagrees with itself here. It is read only if the teacher says how."""
        self.role, self.reason, self.disputed = "unsure", reason, True


def lettered(columns: Iterable[Column]) -> str:
    """Some columns in a few words: "column B", "columns B and C" or "columns B to K"."""
    first, *rest = (column.letter for column in columns)
    if len(rest) > 2:
        return f"columns {first} to {rest[-1]}"
    return f"column{'s' * bool(rest)} {listed([first, *rest])}"
