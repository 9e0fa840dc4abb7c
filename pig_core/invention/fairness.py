"""How fair a game is between two perfect players, and how fair a head start can make it."""

from dataclasses import replace
from typing import NamedTuple

from pig_core.cache import costly
from pig_core.invention.project import Favoured
from pig_core.rounding import WHOLE, tenths
from pig_core.rules import Rules
from pig_core.solver import solve, starter_by_head_start

MARGIN = 1  # games in 100, either side of half
MEANING = f"A game is fair if each player wins from {50 - MARGIN}% to {50 + MARGIN}% of the time."
VERDICTS: dict[Favoured, str] = {
    "starter": "Favours the starter",
    "second": "Favours the second player",
    "nobody": "Fair",
}


class Fairness(NamedTuple):
    """The starter's chance, with a draw counted as half a win, and the verdict on it."""

    starter: float

    @property
    def gap(self) -> float:
        """The distance from an even chance, without the digits that a solve leaves in doubt."""
        return round(abs(self.starter - 0.5), 8)

    @property
    def favours(self) -> Favoured:
        """Who has the better chance. It goes by the figure as shown, so 51.0% is always fair."""
        if abs(tenths(self.starter) - WHOLE // 2) <= 10 * MARGIN:
            return "nobody"
        return "starter" if self.starter > 0.5 else "second"

    @property
    def is_fair(self) -> bool:
        return self.favours == "nobody"

    @property
    def verdict(self) -> str:
        return VERDICTS[self.favours]


def by_head_start(rules: Rules) -> tuple[Fairness, ...]:
    """The fairness of this die and ending with each head start from 0, out of one solve."""
    return _by_head_start(replace(rules, head_start=0))


@costly("exact", 512)
def _by_head_start(rules: Rules) -> tuple[Fairness, ...]:
    return tuple(map(Fairness, starter_by_head_start(rules)))


def fairness(rules: Rules) -> Fairness:
    """The fairness of one game. Under rounds, a huge head start needs a solve of its own."""
    known = by_head_start(rules)[rules.head_start :]
    return known[0] if known else Fairness(solve(rules).starter)


def fairest(rules: Rules) -> Rules:
    """This die and ending, with the smallest of the head starts that come nearest to even."""
    gaps = [one.gap for one in by_head_start(rules)]
    return replace(rules, head_start=gaps.index(min(gaps)))
