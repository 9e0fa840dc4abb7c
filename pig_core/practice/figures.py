"""What a question's picture shows of its experiment. Whatever is not here is to be worked out."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from pig_core.practice import numerals
from pig_core.practice.model import Device, Experiment, Outcome

UNKNOWN = "?"


@dataclass(frozen=True)
class Drawing:
    """A device, perhaps with a probability written on each outcome."""

    device: Device
    chances: tuple[str, ...] = ()
    caption: str = ""

    @property
    def is_closed(self) -> bool:
        """Whether its proportions are hidden."""
        return not self.device.countable and not self.chances


@dataclass(frozen=True)
class Table:
    """Figures in rows, each of which starts with its heading."""

    caption: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Grid:
    """Every pair of two devices' parts: a row for each of the first, and a column of the second."""

    caption: str
    devices: tuple[Device, Device]
    cells: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Branch:
    outcome: Outcome
    chance: str
    branches: tuple["Branch", ...] = ()


@dataclass(frozen=True)
class Tree:
    """A tree diagram of two stages."""

    headings: tuple[str, str]
    branches: tuple[Branch, ...]


@dataclass(frozen=True)
class Run:
    """The outcomes so far, and then a question mark for each go to come."""

    device: Device
    outcomes: tuple[Outcome, ...]
    to_come: int


Figure = Drawing | Table | Grid | Tree | Run


def with_chances(device: Device, hidden: Collection[Outcome] = ()) -> tuple[Figure, ...]:
    """A device with its probabilities: written on a spinner, or else in a table."""
    if device.kind == "spinner":
        return (Drawing(device, _chances(device, hidden)),)
    return Drawing(device), chance_table(device, hidden)


def chance_table(device: Device, hidden: Collection[Outcome] = (), of: str = "Colour") -> Table:
    names = (outcome.name for outcome in device.outcomes)
    return Table("", (of, *names), (("Probability", *_chances(device, hidden)),))


def grid(experiment: Experiment, caption: str, cell: Callable[[Outcome, Outcome], object]) -> Grid:
    first, second = experiment.stages
    down, across = ([one.outcomes[at] for at in one.parts] for one in (first, second))
    cells = tuple(tuple(str(cell(row, column)) for column in across) for row in down)
    return Grid(caption, (first, second), cells)


def tree(
    experiment: Experiment,
    headings: tuple[str, str] | None = None,
    hide: Callable[[Sequence[int]], bool] = lambda _: False,
) -> Tree:
    """The tree of two stages. `hide` is asked of the path to the end of each branch."""

    def branches(before: tuple[int, ...]) -> tuple[Branch, ...]:
        if len(before) == len(experiment.stages):
            return ()
        device = experiment.stages[len(before)]
        return tuple(
            Branch(
                outcome,
                UNKNOWN if hide((*before, at)) else on_branch(experiment, before, at),
                branches((*before, at)),
            )
            for at, outcome in enumerate(device.outcomes)
        )

    go = experiment.stages[0].go
    return Tree(headings or (f"1st {go}", f"2nd {go}"), branches(()))


def run(experiment: Experiment) -> Run:
    device, given = experiment.stages[0], experiment.given
    so_far = tuple(device.outcomes[at] for at in given)
    return Run(device, so_far, len(experiment.stages) - len(given))


def on_branch(experiment: Experiment, before: Sequence[int], outcome: int) -> str:
    """A branch's probability: as it was counted ("2/6"), or else as a decimal."""
    device = experiment.stages[len(before)]
    if device.countable:
        return "{}/{}".format(*experiment.branch(before, outcome))
    return numerals.decimal(device.chance(outcome))


def _chances(device: Device, hidden: Collection[Outcome]) -> tuple[str, ...]:
    return tuple(
        UNKNOWN if outcome in hidden else numerals.decimal(device.chance(at))
        for at, outcome in enumerate(device.outcomes)
    )
