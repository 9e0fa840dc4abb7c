"""The textbook table for a mean and a variance, in figures that can be checked by hand.

Only the chances are rounded. Every product and sum is exact, in decimal, from those.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from pig_core.distribution import Distribution

PLACES = range(4, 8)  # decimals that a chance may be given to


class VarianceRow(NamedTuple):
    outcomes: Sequence[int]  # one, unless the row stands for several
    chance: Decimal
    times_x: Decimal
    times_x_squared: Decimal


def added(rows: Sequence[VarianceRow]) -> VarianceRow:
    outcomes, *columns = zip(*rows, strict=True)
    sums = (sum(column, Decimal()) for column in columns)
    return VarianceRow([one for some in outcomes for one in some], *sums)


class VarianceTable(NamedTuple):
    rows: Sequence[VarianceRow]

    @property
    def total(self) -> VarianceRow:
        return added(self.rows)

    @property
    def mean(self) -> Decimal:
        return self.total.times_x

    @property
    def variance(self) -> Decimal:
        return self.total.times_x_squared - self.mean**2

    @property
    def std(self) -> Decimal:
        return self.variance.sqrt()

    def agrees_with(self, exact: Distribution) -> bool:
        """Whether rounding the chances left the first two decimals of every answer alone."""
        pairs = [(self.mean, exact.mean), (self.variance, exact.variance), (self.std, exact.std)]
        return all(f"{ours:.2f}" == f"{true:.2f}" for ours, true in pairs)

    def shortened(self, most: int) -> Sequence[VarianceRow]:
        """At most this many rows, of which the last adds up all that are left."""
        kept, rest = self.rows[: most - 1], self.rows[most - 1 :]
        return [*kept, added(rest)] if rest else kept


def _to_places(exact: Distribution, places: int) -> VarianceTable:
    """The table to so many decimals. The lowest outcome takes up the chances' rounding."""
    lowest, *others = exact
    chances = {x: round(Decimal(exact[x]), places) for x in others}
    chances = {lowest: 1 - sum(chances.values(), Decimal())} | chances
    return VarianceTable([VarianceRow([x], p, x * p, x * x * p) for x, p in chances.items()])


def variance_table(exact: Distribution) -> VarianceTable:
    """The table with the fewest decimals that give the right answers, or else the most."""
    tables = [_to_places(exact, places) for places in PLACES]
    return next((table for table in tables if table.agrees_with(exact)), tables[-1])
