"""An invented die or spinner: what each face does, and how big it is.

A throw of it is the place of a face in its list, from 1, just as for an ordinary die.
"""

from collections.abc import Collection, Mapping, Sequence, Set
from functools import lru_cache
from typing import Literal, TypeAlias

from pig_core.errors import InputError, whole_number
from pig_core.variants import LOSE_SCORE, LOSE_TURN, Case, Effect, Outcome, Variant, a_face

Label: TypeAlias = int | Literal["out", "wipe"]  # what a face shows: its points, or one of these
OUT: Literal["out"] = "out"
WIPES: Literal["wipe"] = "wipe"
MAX_FACES, MAX_POINTS, MAX_WEIGHT = 20, 100, 100


def read_label(face: object) -> Label:
    """One face, checked. A word may be cased or spaced in any way."""
    if not isinstance(face, str):
        return whole_number(face, "The points on a face", 1, MAX_POINTS)
    for word in (OUT, WIPES):
        if face.strip().lower() == word:
            return word
    raise InputError(f'A face must be a number of points, "out" or "wipe", not {face!r}.')


def read_faces(faces: object) -> tuple[Label, ...]:
    """The faces of a die on which a turn can both score and go wrong."""
    listed = _in_order(faces, 'The faces must be a list, such as ["out", 2, 5, "wipe"].')
    whole_number(len(listed), "The number of faces", 2, MAX_FACES)
    labels = tuple(map(read_label, listed))
    if all(isinstance(label, str) for label in labels):
        raise InputError("Nobody could ever score. Make at least one face add points.")
    if all(isinstance(label, int) for label in labels):
        raise InputError("A turn could go on for ever. Make at least one face pig out.")
    return labels


def read_weights(weights: object, faces: int) -> tuple[int, ...] | None:
    """The size of each face, or None if every one is 1, as on a die."""
    listed = _in_order(weights, "The weights must be a list, such as [4, 8, 6].")
    if len(listed) != faces:
        raise InputError(f"There are {faces} faces, so give {faces} weights, not {len(listed)}.")
    sizes = tuple(whole_number(weight, "A weight", 1, MAX_WEIGHT) for weight in listed)
    return sizes if max(sizes) > 1 else None


def _in_order(items: object, refusal: str) -> Collection[object]:
    if not isinstance(items, Collection) or isinstance(items, str | bytes | Set | Mapping):
        raise InputError(refusal)
    return items


def is_numbered(faces: Sequence[Label]) -> bool:
    """Whether each face that scores shows its own place, as on an ordinary die."""
    return all(label in (place, OUT, WIPES) for place, label in enumerate(faces, 1))


@lru_cache(64)
def as_variant(faces: tuple[Label, ...], numbered: bool) -> Variant:
    """The scoring table of this die. If it is `numbered`, a face is known by its number."""
    out, wipes = (_places(faces, label) for label in (OUT, WIPES))
    ends = sorted(out + wipes)

    def case(name: str, places: Sequence[int]) -> Case:
        return Case(name[0].upper() + name[1:], lambda thrown, _: thrown[0] in places)

    def called(places: Sequence[int]) -> str:
        if numbered:
            *most, last = map(a_face, places)
            return f"{', '.join(most)} or {last}" if most else last
        names: dict[Label, str] = {OUT: "a pig", WIPES: "a wipe"}
        return " or ".join(names[label] for label in names if {*_places(faces, label)} & {*places})

    losing = [(out, LOSE_TURN), (wipes, LOSE_SCORE)]
    scoring = {case(called(places), places): outcome for places, outcome in losing if places}
    safe = [place for place in range(1, len(faces) + 1) if place not in ends]
    adds = Outcome(lambda thrown: Effect(int(faces[thrown[0] - 1])), "the number")
    scoring[case("Any other face" if numbered else "A number", safe)] = adds
    wipes_on = called(wipes) if wipes else ""
    return Variant("Pig", 1, scoring, called(ends), wipes_on, has_bad_face=False)


def _places(faces: Sequence[Label], label: Label) -> list[int]:
    return [place for place, one in enumerate(faces, 1) if one == label]
