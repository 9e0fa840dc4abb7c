"""What rolls can do: in few enough groups to draw a pile for each, and added up."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from cachetools.func import lru_cache

from pig_core.rules import Rules
from pig_core.variants import Faces

MOST_GROUPS = 10  # of safe throws


class Group(NamedTuple):
    throws: tuple[Faces, ...]
    gains: tuple[int, ...]  # of each throw

    @property
    def pigs_out(self) -> bool:
        return not any(self.gains)


def banked(rules: Rules, throws: Iterable[Faces]) -> int:
    """The points of a turn with these throws, if it is then held."""
    gains = [rules.effect(*faces).gain for faces in throws]
    return sum(gains) if all(gains) else 0


@lru_cache(16)
def groups(rules: Rules) -> list[Group]:
    """One for each face of a single die. With more dice: the pig outs, and then by points."""
    gains = {faces: effect.gain for faces, effect in rules.throws.items()}
    if rules.dice == 1:
        return [Group((faces,), (gain,)) for faces, gain in gains.items()]
    possible = sorted(rules.odds.gains)
    each = ceil(len(possible) / MOST_GROUPS)
    rank = {0: -1} | {gain: place // each for place, gain in enumerate(possible)}
    found: dict[int, list[Faces]] = defaultdict(list)
    for faces in sorted(gains, key=gains.__getitem__):
        found[rank[gains[faces]]].append(faces)
    return [Group(tuple(some), tuple(gains[faces] for faces in some)) for some in found.values()]


@lru_cache(16)
def group_numbers(rules: Rules) -> list[int]:
    """For each of `rules.throws`, the place of its group."""
    places = {faces: place for place, group in enumerate(groups(rules)) for faces in group.throws}
    return [places[faces] for faces in rules.throws]


@lru_cache(16)
def jumps(rules: Rules) -> dict[int, int]:
    """For each threshold, the least that a good turn banks: some totals can never be rolled."""
    totals = {0}
    for total in range(rules.goal):
        if total in totals:
            totals |= {total + gain for gain in rules.odds.gains}
    possible = sorted(totals)
    return {one: possible[bisect_left(possible, one)] for one in range(1, rules.goal + 1)}
