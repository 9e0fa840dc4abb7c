"""Estimating a probability from the results of an experiment."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pig_core.practice import contexts, ideas
from pig_core.practice.contexts import NAMES, uses
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing, Table
from pig_core.practice.model import Device, Experiment, Kind, Outcome
from pig_core.practice.questions import Option, Question
from pig_core.practice.skills.recipe import Skill, wrong
from pig_core.words import listed

LIKE_THE_TABLE = "Nobody knows the true probability. The simulation behaves as the table does."


class Sample(NamedTuple):
    """One person's results."""

    name: str
    hits: int
    size: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.hits, self.size)


def one_table(draws: Draws) -> Question:
    size = draws.one([20, 25, 30, 40, 50, 60, 80, 100])
    sample = Sample(draws.one(NAMES), draws.number(size // 6, size - size // 6), size)
    device, wanted = _device(draws, sample.hits, size)
    return Question(
        ask=f"{sample.name} {uses(device)} {size} times. Use the results to **estimate** the "
        f"probability that the next {device.go} is **{wanted.name}**.",
        experiment=Experiment.of([device], lambda got: got == wanted),
        figures=(
            Drawing(device),
            _results(device, wanted, [sample]),
        ),
        event=wanted.name,
        assumes=LIKE_THE_TABLE,
        working=f"It was {wanted.name} in {sample.hits} of the {size} {device.go}s. "
        f"So the experimental probability is {sample.hits}/{size}.",
        hint=f"How many times was it {wanted.name}? Out of how many tries?",
        wrong_answers=wrong(
            {
                ideas.EQUALLY_LIKELY: Fraction(1, 2),
                ideas.PART_AGAINST_PART: Fraction(sample.hits, size - sample.hits),
                ideas.OPPOSITE: 1 - sample.share,
            }
        ),
    )


def which_to_trust(draws: Draws) -> Question | None:
    percent, names = draws.number(25, 75), draws.some(NAMES, 2)
    small = _sample(draws, names[0], draws.number(8, 20), percent, off_by=25)
    large = _sample(draws, names[1], 10 * draws.number(15, 50), percent, off_by=2)
    if abs(small.share - large.share) < Fraction(1, 10):
        return None
    device, wanted = _device(draws, percent, 100)
    samples = draws.some([small, large], 2)
    options = {
        small: Option(f"{small.name}’s", idea=ideas.SMALL_SAMPLE, value=small.share),
        large: Option(f"{large.name}’s", right=True, value=large.share),
    }
    return Question(
        ask=f"{_share(samples, device)} Each uses their own results to estimate the probability "
        f"that the next {device.go} is {wanted.name}. **Whose estimate should you trust more?**",
        experiment=Experiment.of([device], lambda got: got == wanted),
        figures=(
            Drawing(device),
            _results(device, wanted, samples),
        ),
        event=wanted.name,
        assumes="The simulation knows the true probability. They did not.",
        working=f"{large.name} had {large.size} tries, and {small.name} had only {small.size}. "
        "With more tries, an estimate is likely to be closer to the true probability.",
        hint="Whose result could most easily be down to luck?",
        options=(
            *(options[one] for one in samples),
            Option("Both the same", idea=ideas.SIZE_IGNORED),
        ),
    )


def pooled(draws: Draws) -> Question | None:
    percent, names = draws.number(22, 78), draws.some(NAMES, 3)
    sizes = [5 * draws.number(2, 4), 10 * draws.number(3, 5), 10 * draws.number(6, 12)]
    small, middle, large = (
        _sample(draws, name, size, percent, off_by)
        for name, size, off_by in zip(names, sizes, [20, 12, 8], strict=True)
    )
    samples = draws.some([small, middle, large], 3)
    hits, size = sum(one.hits for one in samples), sum(sizes)
    device, wanted = _device(draws, hits, size)
    return Question(
        ask=f"{_share(samples, device)} What is the **best estimate** of the probability that "
        f"the next {device.go} is **{wanted.name}**?",
        experiment=Experiment.of([device], lambda got: got == wanted),
        figures=(
            Drawing(device),
            _results(device, wanted, samples),
        ),
        event=wanted.name,
        assumes=LIKE_THE_TABLE,
        working=f"More tries give a better estimate, so use them all. It was {wanted.name} "
        f"{' + '.join(str(one.hits) for one in samples)} = {hits} times in {size}: {hits}/{size}.",
        hint="The best estimate comes from the most tries. How could you get the most?",
        wrong_answers=wrong(
            {
                ideas.EQUALLY_LIKELY: Fraction(1, 2),
                ideas.PART_AGAINST_PART: Fraction(hits, size - hits),
                ideas.SMALL_SAMPLE: small.share,
                ideas.DATA_LEFT_OUT: large.share,
                ideas.SIZE_IGNORED: (small.share + middle.share + large.share) / 3,
            }
        ),
    )


def _sample(draws: Draws, name: str, size: int, percent: int, off_by: int) -> Sample:
    """Results that are within `off_by` percentage points of the truth, and show both outcomes."""
    hits = (size * (percent + draws.number(-off_by, off_by)) + 50) // 100
    return Sample(name, min(max(hits, 1), size - 1), size)


def _device(draws: Draws, hits: int, size: int) -> tuple[Device, Outcome]:
    """Something whose chances cannot be seen, and its outcome that comes `hits` times in `size`."""
    at = draws.number(0, 1)
    weights = [size - hits, hits] if at else [hits, size - hits]
    kinds: list[Kind] = ["pin", "pin", "pin", "coin", "spinner"]
    match draws.one(kinds):
        case "pin":
            device = contexts.lopsided(draws, weights)
        case "coin":
            sides = map(Outcome, ("heads", "tails"), weights)
            device = Device("coin", "coin", tuple(sides), countable=False)
        case kind:
            device = contexts.coloured(draws, weights, kind, countable=False)
    return device, device.outcomes[at]


def _share(samples: Sequence[Sample], device: Device) -> str:
    thing = "bent coin" if device.kind == "coin" else device.noun
    return f"{listed(one.name for one in samples)} each {device.go} the same {thing}."


def _results(device: Device, wanted: Outcome, samples: Sequence[Sample]) -> Table:
    def row(sample: Sample) -> tuple[str, ...]:
        hits, misses = sample.hits, sample.size - sample.hits
        counts = [hits if outcome == wanted else misses for outcome in device.outcomes]
        return sample.name, *map(str, [*counts, sample.size])

    header = ("Who", *(outcome.name for outcome in device.outcomes), "Total")
    return Table("How many times each came up", header, tuple(map(row, samples)))


SKILL = Skill("experiment", "From an experiment", "📌", (one_table, which_to_trust, pooled))
