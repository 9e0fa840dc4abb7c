"""The stage on which pigs go down a tree."""

from collections.abc import Sequence

import numpy as np

from pages.lessons.kit import trials
from pages.lessons.kit.work import Work
from pages.lessons.trees import labels
from pages.ui.components.stage import Picture, Stage, dice
from pig_core.studies.trees import BRANCHES, ENDS, EXACTLY_ONE, Path, Tree
from pig_core.turns import Ints
from pig_core.words import listed, plural

HEIGHTS = (422, 418)


def outline(tree: Tree) -> dict[str, object]:
    """The data for `tree.js`."""
    faces = range(1, tree.rules.sides + 1)
    return {
        "faces": [_token(tree, face) for face in faces],
        "bag": tree.is_bag,
        "pens": [labels.path_name(tree, end, ", ") for end in ENDS],
    }


def _token(tree: Tree, face: int) -> dict[str, object]:
    return dice.die(tree.rules, face, face == tree.rules.bust_face)


def pens(reached: Ints) -> list[int]:
    """The number of pigs in each pen."""
    return [int(count) for count in np.bincount(reached, minlength=len(ENDS))]


def stage(work: Work, tree: Tree, task: str, shows_exact: bool, lit: Sequence[Path] = ()) -> Stage:
    """Pigs going down the tree. The paths that are `lit` stand out."""
    reached = work.pool.outcomes(tree.ends_reached)

    def replay(some: range, seed: int) -> list[list[int]]:
        return list(tree.simulate(some.stop, seed)[some.start :].tolist())

    def watch(watched: range) -> list[object]:
        return [
            {"dice": [_token(tree, face) for face in faces], "end": int(reached[number])}
            for number, faces in zip(watched, work.pool.watch(watched, replay), strict=True)
        ]

    data = {
        **outline(tree),
        "tries": [f"{place} {labels.try_name(tree)}" for place in ("first", "second")],
        "event": {
            "name": labels.event_name(tree, EXACTLY_ONE),
            "ends": [ENDS.index(end) for end in EXACTLY_ONE],
        },
        "lit": [ENDS.index(end) for end in lit],
        "exact": shows_exact and _exact(tree),
    }
    return Stage(
        task,
        Picture("trees/pour", data, _says(tree, reached, shows_exact), HEIGHTS),
        trials.buttons(work, "pig"),
        trials.reel(work, "", lambda count: pens(reached[:count]), watch),
    )


def _exact(tree: Tree) -> dict[str, object]:
    return {
        "branches": [str(tree.branch(path)) for path in BRANCHES],
        "shares": [float(tree.chance(path).value) for path in BRANCHES],
        "ends": [[labels.multiplied(tree, end), str(tree.chance(end))] for end in ENDS],
        "event": labels.added(tree, EXACTLY_ONE),
    }


def _says(tree: Tree, reached: Ints, shows_exact: bool) -> str:
    if not len(reached):
        names = listed(f"“{labels.path_name(tree, end)}”" for end in ENDS)
        return f"No pigs yet. The tree forks twice, and ends in four pens: {names}."
    counts = [
        f"{count:,} got “{labels.path_name(tree, end)}”"
        + f" (exact: {labels.multiplied(tree, end)} = {tree.chance(end)})" * shows_exact
        for end, count in zip(ENDS, pens(reached), strict=True)
    ]
    last = labels.path_name(tree, ENDS[reached[-1]])
    hits = sum(pens(reached)[ENDS.index(end)] for end in EXACTLY_ONE)
    return (
        f"Last pig: {last}. Of {plural(len(reached), 'simulated pig')}, {listed(counts)}. "
        f"{labels.event_name(tree, EXACTLY_ONE)}: {hits:,}."
    )
