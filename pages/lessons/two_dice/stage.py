"""What the stages show: throws landing on the grid, and a way to count its squares."""

import numpy as np

from pages.lessons.kit import goals, rolling, trials
from pages.lessons.kit.work import Work
from pages.ui.components.stage import Picture, Stage, dice
from pages.ui.components.stage.controls import Menu, Selection
from pages.ui.components.stage.goal import Goal, GoalPart
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.variants import Faces
from pig_core.words import a_face, listed

PARTS = {"first": "First die", "second": "Second die", "both": "Both together"}


def _edges(rules: Rules) -> list[dict[str, object]]:
    """The dice along each side of the grid."""
    return [dice.die(rules, face) for face in range(1, rules.sides + 1)]


def _marks(work: Work) -> StoredItem[tuple[Faces, ...]]:
    return work.item("marks", tuple[tuple[int, int], ...], ())


def _marked(work: Work) -> set[Faces]:
    return set(_marks(work).get()) & set(work.rules.throws)


def _pig_outs(rules: Rules) -> set[Faces]:
    return {faces for faces, effect in rules.throws.items() if effect.pigs_out}


def goal(work: Work) -> Goal:
    """Find the squares, and then land on each. The first has no count, which is the answer."""
    bad, thrown = _pig_outs(work.rules), rolling.throws(work)
    hit = np.unique(thrown[rolling.pigged_out(work.rules, thrown)])
    return [
        GoalPart("Mark every square that pigs out", _marked(work) == bad, in_class=True),
        GoalPart("Land on each of them", len(hit), len(bad)),
    ]


def _hint(work: Work) -> str:
    """A line on the squares marked so far. It counts the right ones only after the reveal."""
    marked, bad, face = _marked(work), _pig_outs(work.rules), work.rules.bust_face
    if safe := sorted(marked - bad):
        return f"{listed(safe[0])} is safe: neither die is {a_face(face)}. Tap it again to undo."
    if work.revealed:
        return f"You found {len(marked)} of the {len(bad)}." * bool(marked)
    if work.rules.sides <= len(marked) < len(bad):
        return f"There are more. Either die can be {a_face(face)}."
    return ""


def throws(work: Work) -> Stage:
    rules, thrown, squares = work.rules, rolling.throws(work), list(work.rules.throws)
    pigged_out = rolling.pigged_out(rules, thrown)
    bad, has_marked = _pig_outs(rules), goals.progress(goal, work)[0].is_achieved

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
        "exact": work.revealed and f"exact: {len(bad)}/{len(squares)}",
    }
    buttons = trials.buttons(work, "throw")
    if work.revealed:
        task = "The red squares pig out."
    elif has_marked or work.pacing.pool:
        task = "Throw the dice. Is any square luckier than the rest?"
    else:
        task = f"Which squares have {a_face(rules.bust_face)}? Tap them."
        buttons = buttons if len(thrown) else {}
    return Stage(
        task,
        Picture("two_dice/throws", data, rolling.says(rules, thrown)),
        {"marks": Selection(squares, list(_marked(work)), _marks(work).set), **buttons},
        trials.reel(work, "", tally, watch),
        _hint(work),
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
