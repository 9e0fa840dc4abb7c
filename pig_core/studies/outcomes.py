"""The outcomes of throws: grouped so that each group has a pile, and added up into turns."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from cachetools.func import lru_cache

from pig_core.errors import UnsuitableRulesError
from pig_core.exact.expected_value import good_turns, mean_good_turn, threshold_turn
from pig_core.rules import Rules, require_classic_race
from pig_core.variants import Faces

MOST_GROUPS = 10  # of safe throws


class ThrowGroup(NamedTuple):
    throws: tuple[Faces, ...]
    gains: tuple[int, ...]  # of each throw

    @property
    def pigs_out(self) -> bool:
        return not any(self.gains)


def banked(rules: Rules, throws: Iterable[Faces]) -> int:
    """The points of a turn with these throws, if it is then held."""
    effects = rules.throws
    gains = [effects[faces].gain for faces in throws]
    return sum(gains) if all(gains) else 0


@lru_cache(16)
def groups(rules: Rules) -> list[ThrowGroup]:
    """The groups of throws: a single die's faces, or else the pig outs and then by points."""
    gains = {faces: effect.gain for faces, effect in rules.throws.items()}
    if rules.dice == 1:
        ways = Counter(rules.outcomes)  # more than one, for a spinner's larger faces
        return [ThrowGroup((faces,) * n, (gains[faces],) * n) for faces, n in ways.items()]
    possible = sorted(rules.odds.gains)
    each = ceil(len(possible) / MOST_GROUPS)
    rank = {0: -1} | {gain: place // each for place, gain in enumerate(possible)}
    found: dict[int, list[Faces]] = defaultdict(list)
    for faces in sorted(gains, key=gains.__getitem__):
        found[rank[gains[faces]]].append(faces)
    return [
        ThrowGroup(tuple(some), tuple(gains[faces] for faces in some)) for some in found.values()
    ]


@lru_cache(16)
def group_numbers(rules: Rules) -> list[int]:
    """The index of the group of each of `rules.outcomes`."""
    places = {faces: place for place, group in enumerate(groups(rules)) for faces in group.throws}
    return [places[faces] for faces in rules.outcomes]


def require_one_bad_face(rules: Rules, what: str) -> None:
    """Refuse, on behalf of a method that knows only ordinary dice."""
    if rules.faces:
        raise UnsuitableRulesError(f"{what} needs an ordinary die, with one bad face.")


class Jumps(NamedTuple):
    """The good turns that take a threshold to the goal."""

    needed: int  # how many, if each is of the mean size
    mean: float  # points. The last roll often overshoots the threshold
    least: int  # points. Some totals can never be rolled


@lru_cache(16)
def jumps(rules: Rules) -> dict[int, Jumps]:
    """The jumps of each threshold, up to the goal."""
    require_classic_race(rules, "The number of good turns")
    turns = {one: threshold_turn(rules, one) for one in range(1, rules.goal + 1)}
    return {
        one: Jumps(good_turns(rules, one), mean_good_turn(turn), min(filter(None, turn)))
        for one, turn in turns.items()
    }
