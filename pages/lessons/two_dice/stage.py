"""What the stages show: throws landing on the grid, and a way to count its squares."""

import numpy as np

from pages.lessons.kit import rolling, trials
from pages.lessons.kit.work import Work
from pages.ui.components.stage import Picture, Stage, dice
from pages.ui.components.stage.controls import Control, Menu, Selection
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.variants import Faces
from pig_core.words import a_face, in_throws, plural

PARTS = {"first": "First die", "second": "Second die", "both": "Both together"}


def _edges(rules: Rules) -> list[dict[str, object]]:
    """The dice along each side of the grid."""
    return [dice.die(rules, face) for face in range(1, rules.sides + 1)]


def throws(work: Work) -> Stage:
    rules, thrown, squares = work.rules, rolling.throws(work), list(work.rules.throws)
    pigged_out = rolling.pigged_out(rules, thrown)
    item: StoredItem[tuple[Faces, ...]] = work.item("marks", tuple[tuple[int, int], ...], ())
    marked = set(item.get()) & set(squares)
    bad = {faces for faces, effect in rules.throws.items() if effect.pigs_out}

    def tally(rolls: int) -> dict[str, object]:
        counts = np.bincount(thrown[:rolls], minlength=len(squares))
        return {"counts": counts.tolist(), "out": int(pigged_out[:rolls].sum())}

    def watch(watched: range) -> list[object]:
        return [
            {"dice": dice.throw(rules, squares[one]), "square": int(one)}
            for one in thrown[watched.start : watched.stop]
        ]

    data = {
        "edges": _edges(rules),
        "bad": work.revealed and [place for place, faces in enumerate(squares) if faces in bad],
        "exact": work.revealed and f"exact: {in_throws(rules, rules.odds.risk)}",
    }
    controls: dict[str, Control] = {
        "marks": Selection(squares, list(marked), item.set),
        **trials.buttons(work, "throw"),
    }
    score = f"You found {len(marked & bad)} of the {len(bad)}."
    if wrong := len(marked - bad):
        score += f" You also marked {plural(wrong, 'safe square')}."
    return Stage(
        "The red squares pig out."
        if work.revealed
        else "Tap every square that pigs out. Then throw the dice.",
        Picture("two_dice/throws", data, rolling.says(rules, thrown)),
        controls,
        trials.reel(work, "", tally, watch),
        score * bool(marked and work.revealed),
    )


def counting(work: Work) -> Stage:
    rules, part = work.rules, work.one_of("part", list(PARTS))
    sides, bad = rules.sides, rules.bust_face
    counted = {"first": [0], "second": [1], "both": [0, 1]}[part.get()]
    times = [sum(faces[die] == bad for die in counted) for faces in rules.throws]
    figure, lines = str(sides), [f"squares have {a_face(bad)}", f"on the {part.get()} die"]
    if len(counted) == 2:
        figure = f"{sides} + {sides} − 1 = {np.count_nonzero(times)}"
        lines = [f"Double {bad} is in both lines.", "Count it only once!"]
    data = {"edges": _edges(rules), "times": times, "figure": figure, "lines": lines}
    following = dict(zip(PARTS, list(PARTS)[1:], strict=False)).get(part.get())
    return Stage(
        "Count the squares, one die at a time.",
        Picture("two_dice/counting", data, " ".join([figure, *lines])),
        {"part": Menu("Squares to count", PARTS, part.get(), part.set, "tabs", following)},
    )


def illustrate(work: Work, number: int) -> None:
    work.one_of("part", list(PARTS)).set(list(PARTS)[max(number - 1, 0)])
