"""A column of a class's sheet, and the part it plays."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from typing import Literal

from pig_core.classroom import cells
from pig_core.classroom.cells import Heading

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
    cells: dict[int, str] = field(default_factory=dict)  # by row number
    role: Role = "unused"
    reason: str = ""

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

    @cached_property
    def sample(self) -> list[str]:
        return [cell[:200] for cell in islice(self.cells.values(), SAMPLE)]

    @cached_property
    def wholes(self) -> list[int]:
        """Its first numbers, if there is one to a cell."""
        found = list(map(cells.whole, self.sample))
        return [] if None in found else [number or 0 for number in found]

    @cached_property
    def is_numeric(self) -> bool:
        return 2 * sum(map(cells.is_data, self.sample)) >= len(self.sample) > 0

    @property
    def counts_up(self) -> bool:
        """1, 2, 3, ..., perhaps starting again for each student, or with a row taken out."""
        start = min(self.wholes, default=0)
        steps = [b - a for a, b in pairwise(self.wholes) if b != start]
        if not steps or min(steps) < 1:
            return False
        by_ones = 2 * len(steps) >= len(self.wholes) and steps.count(1) >= 0.9 * len(steps)
        return by_ones and (self.wholes[0] <= 1 or len(steps) > 3)

    def fits(self, sides: int) -> bool:
        """Whether every cell could be one roll."""
        return bool(self.wholes) and min(self.wholes) >= 1 and max(self.wholes) <= sides

    def decide(self, role: Role, reason: str = "") -> None:
        self.role, self.reason = role, reason
