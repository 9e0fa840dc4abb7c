"""The games of the Pig family. Each says here what its throws do, and the words for that.

In the words, `{bad}` stands for the bad face ("1"), and `{a_bad}` for the same with "a" or "an".
"""

from collections.abc import Callable
from typing import NamedTuple

Faces = tuple[int, ...]


def a_face(face: int) -> str:
    return f"an {face}" if face in (8, 11, 18) else f"a {face}"


class Effect(NamedTuple):
    """The effect of a throw: it gains points, or it pigs out and may wipe the score too."""

    gain: int = 0
    wipes: bool = False

    @property
    def pigs_out(self) -> bool:
        return self.gain == 0


PIG_OUT = Effect()
WIPE = Effect(wipes=True)


class Outcome(NamedTuple):
    effect: Callable[[Faces], Effect]
    adds: str = ""  # follows "Add", for a gain that depends on the faces
    reminder: str = ""  # follows the throw's name on a scoresheet, if players could forget it


LOSE_TURN = Outcome(lambda _: PIG_OUT)
LOSE_SCORE = Outcome(lambda _: WIPE, reminder="sends the score back to 0")
ADD_FACE = Outcome(lambda faces: Effect(faces[0]), "the face")
ADD_SUM = Outcome(lambda faces: Effect(sum(faces)), "the sum")
ADD_TWICE = Outcome(lambda faces: Effect(2 * sum(faces)), "twice the sum", "adds twice its sum")
ADD_25 = Outcome(lambda _: Effect(25), reminder="adds 25")


class Case(NamedTuple):
    """A kind of throw. `fits` is given the faces and the bad face."""

    name: str
    fits: Callable[[Faces, int], bool]


def _alike(faces: Faces) -> bool:
    return len(set(faces)) == 1


THE_BAD = Case("The {bad}", lambda faces, bad: bad in faces)
OTHER_FACE = Case("Any other face", lambda faces, bad: bad not in faces)
ANY_BAD = Case("At least one {bad}", lambda faces, bad: bad in faces)
NO_BAD = Case("Any other throw", lambda faces, bad: bad not in faces)
ONE_BAD = Case("Exactly one {bad}", lambda faces, bad: faces.count(bad) == 1)
DOUBLE_BAD = Case("Double {bad}", lambda faces, bad: faces.count(bad) == 2)
MIXED = Case(
    "Two different faces, no {bad}", lambda faces, bad: bad not in faces and not _alike(faces)
)
OTHER_DOUBLE = Case("Any other double", lambda faces, bad: bad not in faces and _alike(faces))
DOUBLE = Case("Any double", lambda faces, _: _alike(faces))
NO_DOUBLE = Case("Two different faces", lambda faces, _: not _alike(faces))


class Variant(NamedTuple):
    """A number of dice, and a scoring table in which every throw fits exactly one line."""

    title: str
    dice: int
    scoring: dict[Case, Outcome]
    pigs_out_on: str  # follows "Roll"
    wipes_on: str = ""  # the same, if a throw can wipe the score
    twist: str = ""  # follows "In <title>,", to tell it from the others with two dice or more
    has_bad_face: bool = True

    def case(self, faces: Faces, bad: int) -> Case:
        return next(case for case in self.scoring if case.fits(faces, bad))

    def effect(self, faces: Faces, bad: int) -> Effect:
        return self.scoring[self.case(faces, bad)].effect(faces)


# A key is lower-case words and hyphens. It is part of links and saved work, so it never changes.
VARIANTS = {
    "pig": Variant(
        "Pig",
        dice=1,
        scoring={THE_BAD: LOSE_TURN, OTHER_FACE: ADD_FACE},
        pigs_out_on="{a_bad}",
    ),
    "two-dice": Variant(
        "Two-Dice Pig",
        dice=2,
        scoring={ONE_BAD: LOSE_TURN, DOUBLE_BAD: LOSE_SCORE, MIXED: ADD_SUM, OTHER_DOUBLE: ADD_SUM},
        pigs_out_on="at least one {bad}",
        wipes_on="double {bad}",
        twist="double {bad} wipes your whole score",
    ),
    "big-pig": Variant(
        "Big Pig",
        dice=2,
        scoring={ONE_BAD: LOSE_TURN, DOUBLE_BAD: ADD_25, MIXED: ADD_SUM, OTHER_DOUBLE: ADD_TWICE},
        pigs_out_on="exactly one {bad}",
        twist="double {bad} adds 25, and other doubles count twice",
    ),
    "gentle-two-dice": Variant(
        "Gentle Two-Dice",
        dice=2,
        scoring={ANY_BAD: LOSE_TURN, NO_BAD: ADD_SUM},
        pigs_out_on="at least one {bad}",
        twist="double {bad} is a plain pig out",
    ),
    "doubles-out": Variant(
        "Doubles Out",
        dice=2,
        scoring={DOUBLE: LOSE_TURN, NO_DOUBLE: ADD_SUM},
        pigs_out_on="a double",
        twist="any double pigs out, and no face is bad",
        has_bad_face=False,
    ),
}
