"""A still picture of an invented die or spinner, for the screen and for paper."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, sqrt
from typing import NamedTuple

from markupsafe import Markup

from pages.practice.pictures.layout import RADIUS, Point, on_circle
from pages.ui import markup
from pig_core import Rules, words
from pig_core.invented_die import OUT, WIPES, Label
from pig_core.invention.project import Draft

FOLDER = "invent/picture"
PAINTS = ("#ffe066", "#8ce99a", "#a5d8ff", "#ffc078", "#e5c7fa")  # of the parts that score
LOSING_PAINTS: dict[Label, str] = {OUT: "#c92a1d", WIPES: "#2b1b54"}  # as in dice.css
MOST_SLICES_DRAWN = 60
# A mark's size, where the radius is 100: in proportion to its part, up to a limit.
MARK_PER_TURN, LARGEST_MARK = 350, 30
SMALLEST_MARK, SMALLEST_TO_CUT_OUT = 7, 2


class Sector(NamedTuple):
    """One part of a spinner, and where its mark goes."""

    label: Label
    paint: str
    slices: int
    start: Point  # on the rim
    end: Point
    is_major: bool
    middle: Point
    mark_size: float
    cuts: list[Point]  # where the lines between its equal slices meet the rim


def html(game: Rules | Draft, key: bool = False) -> Markup:
    """The picture as an image. With `key`, each part's size is listed under a spinner."""
    parts = sectors(_faces(game), _weights(game)) if key and _weights(game) else []
    source = markup.data_url(svg(game))
    return Markup(
        markup.render(f"{FOLDER}/macros:picture", source=source, says=describe(game), parts=parts)
    )


@lru_cache(256)
def svg(game: Rules | Draft, to_cut_out: bool = False) -> Markup:
    """The picture as SVG. A spinner that is `to_cut_out` has no arrow, and is printed large."""
    faces = _faces(game)
    if weights := _weights(game):
        smallest = SMALLEST_TO_CUT_OUT if to_cut_out else SMALLEST_MARK
        look = {"smallest_mark": smallest, "has_arrow": not to_cut_out}
        parts = sectors(faces, weights)
        return Markup(markup.render(f"{FOLDER}/drawings:spinner", sectors=parts, **look))
    across = len(faces) if len(faces) <= 3 else ceil(sqrt(len(faces)))
    rows = [faces[at : at + across] for at in range(0, len(faces), across)]
    return Markup(markup.render(f"{FOLDER}/drawings:die", rows=rows, paints=LOSING_PAINTS))


def describe(game: Rules | Draft) -> str:
    """All that the picture shows, in a sentence."""
    names = [face_name(label) for label in _faces(game)]
    if not (weights := _weights(game)):
        return f"A die with {len(names)} faces: {words.listed(names)}."
    parts = (
        f"{name} on {words.plural(weight, 'slice')}"
        for name, weight in zip(names, weights, strict=True)
    )
    return f"A spinner with {sum(weights):,} equal slices: {words.listed(parts)}."


def face_name(label: Label) -> str:
    if isinstance(label, int):
        return words.plural(label, "point")
    return "pig out" if label == OUT else "wipe"


def sectors(faces: Sequence[Label], weights: Sequence[int]) -> list[Sector]:
    """A spinner's parts, clockwise from the top. A thin part's mark is small, and near the rim."""
    total, found = sum(weights), []
    edges = pairwise(accumulate(weights, initial=0))
    for place, (label, (start, end)) in enumerate(zip(faces, edges, strict=True)):
        size = min(MARK_PER_TURN * (end - start) / total, LARGEST_MARK)
        cuts = range(start + 1, end) if total <= MOST_SLICES_DRAWN else ()
        sector = Sector(
            label,
            LOSING_PAINTS.get(label, PAINTS[place % len(PAINTS)]),
            end - start,
            on_circle(start / total, RADIUS),
            on_circle(end / total, RADIUS),
            2 * (end - start) > total,
            on_circle((start + end) / 2 / total, 94 - size),
            round(size, 1),
            [on_circle(cut / total, RADIUS) for cut in cuts],
        )
        found.append(sector)
    return found


def _faces(game: Rules | Draft) -> Sequence[Label]:
    return (game if isinstance(game, Draft) else Draft.of(game)).faces


def _weights(game: Rules | Draft) -> Sequence[int]:
    """A spinner's weights. A die has none."""
    is_die = isinstance(game, Draft) and not game.is_spinner
    return () if is_die else game.weights or ()
