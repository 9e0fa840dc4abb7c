"""A class's real rolls, by the group that made them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain

FEW_GROUPS = 30
EVERYONE = "Everyone"


@dataclass(frozen=True)
class Group:
    counts: Mapping[int, int]
    order: list[int] | None  # None for a tally

    @property
    def size(self) -> int:
        return sum(self.counts.values())


@dataclass(frozen=True)
class Rolls:
    sides: int
    groups: Mapping[str, Group]

    @classmethod
    def in_order(cls, sides: int, groups: Mapping[str, list[int]]) -> "Rolls":
        return cls(sides, {name: Group(Counter(rolls), rolls) for name, rolls in groups.items()})

    @property
    def counts(self) -> dict[int, int]:
        """The number of times that each face came up, including those that never did."""
        totals = dict.fromkeys(range(1, self.sides + 1), 0)
        for group in self.groups.values():
            for face in group.counts.keys() & totals.keys():
                totals[face] += group.counts[face]
        return totals

    @property
    def together(self) -> Group:
        """All the groups' rolls as one, in order. A tally among them leaves no order."""
        orders = [group.order or [] for group in self.groups.values()]
        return Group(self.counts, list(chain.from_iterable(orders)) if all(orders) else None)

    def in_few_groups(self) -> "Rolls":
        """The same rolls, with the groups that do not fit on a chart merged."""
        groups = list(self.groups.items())
        if len(groups) <= FEW_GROUPS + 1:
            return self
        rest = Rolls(self.sides, dict(groups[FEW_GROUPS:]))
        others = {f"The other {len(rest.groups):,}": rest.together}
        return Rolls(self.sides, dict(groups[:FEW_GROUPS]) | others)
