"""Where the parts of a spinner, a bag and a tree go."""

from itertools import accumulate, pairwise
from math import ceil, cos, sin, sqrt, tau
from typing import NamedTuple

from pig_core.practice.draws import Draws
from pig_core.practice.figures import Branch, Drawing, Tree
from pig_core.practice.model import Device, Outcome

Point = tuple[float, float]

RADIUS = 100  # of a spinner
BAG_WIDTH, BAG_HEIGHT = 164, 132  # of the space for balls, around the origin
# Where each stage's lines start and end, in percent, and how far along them the labels are.
TREE_LEVELS = ((1, 38, 0.55), (47, 93, 0.64))


class Sector(NamedTuple):
    outcome: Outcome
    start: Point  # on the rim
    end: Point
    is_major: bool
    middle: Point  # where its label goes
    text_size: int
    chance: str


class Ball(NamedTuple):
    outcome: Outcome
    centre: Point
    radius: float


class Line(NamedTuple):
    """A branch, placed in percentages of its tree's width and height."""

    branch: Branch
    start: Point
    end: Point
    middle: Point


def sectors(drawing: Drawing) -> list[Sector]:
    """A spinner's sectors, clockwise from the top: none, if its proportions are hidden."""
    device = drawing.device
    if device.countable:
        slices = [(device.outcomes[at], 1, "") for at in device.parts]
    elif drawing.chances:
        labelled = zip(device.outcomes, drawing.chances, strict=True)
        slices = [(outcome, outcome.weight, chance) for outcome, chance in labelled]
    else:
        return []
    edges = pairwise(accumulate((weight / device.total for _, weight, _ in slices), initial=0.0))
    crowded = len(slices) > 10
    return [
        Sector(
            outcome,
            on_circle(start, RADIUS),
            on_circle(end, RADIUS),
            end - start > 0.5,
            on_circle((start + end) / 2, 78 if crowded else 68),
            19 if crowded or chance else 25,
            chance,
        )
        for (outcome, _, chance), (start, end) in zip(slices, edges, strict=True)
    ]


def balls(device: Device) -> list[Ball]:
    """A bag's contents, mixed up but in rows that are easy to count: none, if they are hidden."""
    if not device.countable:
        return []
    mixed = Draws(str(device.parts)).some(device.parts, device.total)
    across = ceil(sqrt(1.2 * device.total))
    rows = [mixed[at : at + across] for at in range(0, len(mixed), across)]
    step = min(BAG_WIDTH / across, BAG_HEIGHT / len(rows), 46)
    return [
        Ball(
            device.outcomes[outcome],
            (
                round(step * (column - (len(row) - 1) / 2), 1),
                round(step * ((len(rows) - 1) / 2 - level), 1),
            ),
            round(0.46 * step, 1),
        )
        for level, row in enumerate(rows)
        for column, outcome in enumerate(row)
    ]


def tree(figure: Tree) -> list[Line]:
    def lines(branches: tuple[Branch, ...], stage: int, top: float, bottom: float) -> list[Line]:
        placed, root = [], (top + bottom) / 2
        for at, branch in enumerate(branches):
            (left, right, along), height = TREE_LEVELS[stage], (bottom - top) / len(branches)
            tip = top + height * (at + 0.5)
            middle = (left + along * (right - left), root + along * (tip - root))
            placed.append(Line(branch, (left, root), (right, tip), middle))
            placed += lines(branch.branches, stage + 1, tip - height / 2, tip + height / 2)
        return placed

    return lines(figure.branches, 0, 0, 100)


def on_circle(turn: float, radius: float) -> Point:
    """The point that lies this share of a turn clockwise from the top."""
    return round(radius * sin(tau * turn), 1), round(-radius * cos(tau * turn), 1)
