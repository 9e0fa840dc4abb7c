"""Questions that several lessons open with, and their pictures."""

from collections.abc import Mapping, Sequence

from pages.lessons.kit.lesson import NumberGuess, WrongIdea
from pages.ui.components.stage import Picture, dice
from pig_core import Rules
from pig_core.variants import Faces
from pig_core.words import listed


def out_of_100(ask: str, chance: float, ideas: Mapping[range, WrongIdea]) -> NumberGuess:
    """A question that asks for a chance as a count out of 100."""

    def verdict(guess: int) -> tuple[bool, str]:
        if (miss := guess - round(100 * chance)) == 0:
            return True, "That is right!"
        near = abs(miss) <= 3
        how = "Very close!" if near else "It is less than that." if miss > 0 else "It is more."
        return near, f"{how} The answer is about {round(100 * chance)} in 100."

    return NumberGuess(ask, range(101), verdict, ideas)


def throws(rules: Rules, shown: Sequence[Faces | None]) -> Picture:
    """A row of throws, each marked as safe or not. None stands for one that is still to come."""

    def caption(faces: Faces | None) -> str:
        return "next" if not faces else "pig out" if rules.effect(*faces).pigs_out else "safe"

    row = [
        {
            "dice": dice.throw(rules, faces) if faces else [{"face": "?"}] * rules.dice,
            "caption": caption(faces),
        }
        for faces in shown
    ]
    says = "; ".join(f"{listed(faces or '?')}: {caption(faces)}" for faces in shown)
    return Picture("kit/questions/throws", {"throws": row}, f"Dice. {says}.", (170, 150))


def hold_line(highest: int, theirs: int | None = None) -> Picture:
    """A pig that rolls as far as the guess, and perhaps a friend's that rolls to `theirs`."""
    data = {"highest": highest, "theirs": theirs}
    says = "A pig rolls until its turn total reaches a line. Then it holds."
    return Picture("kit/questions/hold_line", data, says, (190, 200 if theirs else 150))


def hundred(sides: Mapping[int, str], draws: bool = False) -> Picture:
    """A hundred dots, shared by two pigs. `sides` names each by its seat, the guessed one first."""
    says = f"A hundred dots, shared between two pigs: {listed(sides.values())}."
    data = {"sides": list(sides.items()), "draws": draws}  # with draws, the rest are nobody's
    return Picture("kit/questions/share", data, says, (190, 170))
