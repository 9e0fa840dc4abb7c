"""Dice, as `dice.js` draws them."""

from pig_core import Rules
from pig_core.studies.outcomes import ThrowGroup
from pig_core.variants import Faces

MOST_PIPS = 6  # a die with more sides shows numbers


def die(rules: Rules, face: int, bad: bool = False) -> dict[str, object]:
    return {"face": face, "bad": bad, "pips": rules.sides <= MOST_PIPS}


def throw(rules: Rules, faces: Faces) -> list[dict[str, object]]:
    return [die(rules, face, rules.to_blame(faces, face)) for face in faces]


def label(rules: Rules, group: ThrowGroup) -> dict[str, object]:
    """The label of a group of throws: its die, or else its points."""
    low, high = min(group.gains), max(group.gains)
    return {
        "dice": throw(rules, group.throws[0]) if rules.dice == 1 else None,
        "points": str(low) if low == high else f"{low}–{high}",
        "bad": group.pigs_out,
    }
