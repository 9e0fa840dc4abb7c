"""A chance experiment: what is spun, drawn or thrown, and what each result scores.

A question's picture, its exact answer and its simulation all come from one `Experiment`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple, Self

Kind = Literal["spinner", "bag", "coin", "die", "cards", "pin"]
Quantity = Literal["probability", "count", "points"]

COLOURS = ("red", "blue", "green", "yellow", "purple", "white")  # no two share an initial
GOES: dict[Kind, str] = {
    "spinner": "spin",
    "bag": "pick",
    "coin": "flip",
    "die": "roll",
    "cards": "pick",
    "pin": "drop",
}


class Outcome(NamedTuple):
    """One result of a go, with how many of the device's equally likely parts give it."""

    name: str
    weight: int = 1
    value: int = 0  # the number on it, if its name is one

    @property
    def label(self) -> str:
        """The mark that stands for it in a picture: its number, or an initial."""
        return self.name if self.name.isdigit() else self.name.split()[-1][0].upper()

    @property
    def colour(self) -> str:
        return self.name if self.name in COLOURS else ""


@dataclass(frozen=True)
class Device:
    """A spinner, bag, coin, die or set of cards, or something lopsided such as a drawing pin."""

    kind: Kind
    noun: str  # what is spun, thrown or picked: "spinner", "marble"
    outcomes: tuple[Outcome, ...]
    countable: bool = True  # whether its parts can be seen. If not, the weights are proportions

    @property
    def go(self) -> str:
        """One use of it, as a noun or a verb: "spin"."""
        return GOES[self.kind]

    @cached_property
    def total(self) -> int:
        return sum(outcome.weight for outcome in self.outcomes)

    @property
    def parts(self) -> list[int]:
        """The outcome of each equally likely sector, ball, face or card."""
        return [at for at, outcome in enumerate(self.outcomes) for _ in range(outcome.weight)]

    def chance(self, outcome: int) -> Fraction:
        return Fraction(self.outcomes[outcome].weight, self.total)


class Path(NamedTuple):
    """One way that the stages still to come can turn out."""

    outcomes: tuple[int, ...]
    chance: Fraction
    score: int


@dataclass(frozen=True)
class Experiment:
    """One go with each of some devices. What is asked for is its mean score, `times` over.

    An event scores 1 or 0, so that its mean score is its probability.
    """

    stages: tuple[Device, ...]
    scores: tuple[int, ...]  # of each path, in the order of `itertools.product`
    put_back: bool = True  # if not, every stage draws from the same shrinking bag
    given: tuple[int, ...] = ()  # the known outcomes of the first stages
    times: int = 1

    @classmethod
    def of(
        cls,
        stages: Sequence[Device],
        score: Callable[..., int],
        *,
        put_back: bool = True,
        given: Sequence[int] = (),
        times: int = 1,
    ) -> Self:
        """An experiment whose `score` takes the `Outcome` of each stage after those given."""
        results = product(*(device.outcomes for device in stages[len(given) :]))
        scores = tuple(int(score(*result)) for result in results)
        return cls(tuple(stages), scores, put_back, tuple(given), times)

    def branch(self, before: Sequence[int], outcome: int) -> tuple[int, int]:
        """How many parts give an outcome after these earlier ones, and out of how many."""
        device = self.stages[len(before)]
        gone = () if self.put_back else before
        left = max(0, device.outcomes[outcome].weight - gone.count(outcome))
        return left, device.total - len(gone)

    def paths(self) -> list[Path]:
        """Every way on from what is given, with its chance and its score."""
        counts, total = self._count()
        return [
            Path(outcomes, Fraction(ways, total), score)
            for (outcomes, ways), score in zip(counts.items(), self.scores, strict=True)
        ]

    def exact(self) -> Fraction:
        """The probability, expected count or mean prize, by counting."""
        counts, total = self._count()
        scored = sum(ways * score for ways, score in zip(counts.values(), self.scores, strict=True))
        return Fraction(self.times * scored, total)

    def _count(self) -> tuple[dict[tuple[int, ...], int], int]:
        """How many of the equally likely runs take each path, and how many runs there are."""
        counts: dict[tuple[int, ...], int] = {(): 1}
        for device in self.stages[len(self.given) :]:
            counts = {
                (*path, outcome): ways * self.branch(self.given + path, outcome)[0]
                for path, ways in counts.items()
                for outcome in range(len(device.outcomes))
            }
        return counts, sum(counts.values())
