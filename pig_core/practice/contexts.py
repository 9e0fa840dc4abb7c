"""The people and things that questions are about, and the words for using them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pig_core.practice.draws import Draws
from pig_core.practice.model import COLOURS, Device, Kind, Outcome
from pig_core.words import listed

NAMES = (
    *("Aisha", "Ben", "Chen", "Dara", "Ella", "Femi", "Gita", "Hugo", "Ines", "Jamal"),
    *("Kai", "Lena", "Mateo", "Nia", "Omar", "Priya", "Rosa", "Sam", "Tariq", "Yuki"),
)
IN_A_BAG = ("counter", "marble", "bead", "sweet", "button", "ball")
LOPSIDED = (
    ("drawing pin", "point up", "point down"),
    ("bottle top", "face up", "face down"),
    ("slice of toast", "butter up", "butter down"),
    ("shell", "hollow up", "hollow down"),
    ("paper cup", "upright", "on its side"),
)
SPINNER_OR_BAG: tuple[Kind, ...] = ("spinner", "bag")
COIN = Device("coin", "coin", (Outcome("heads"), Outcome("tails")))
TIMES = {2: "twice", 3: "three times", 4: "four times", 5: "five times", 6: "six times"}


def coloured(
    draws: Draws, weights: Sequence[int], kind: Kind | None = None, countable: bool = True
) -> Device:
    """A spinner or a bag, with a colour for each weight."""
    kind = kind or draws.one(SPINNER_OR_BAG)
    noun = draws.one(IN_A_BAG) if kind == "bag" else kind
    outcomes = map(Outcome, draws.some(COLOURS, len(weights)), weights)
    return Device(kind, noun, tuple(outcomes), countable)


def by_chances(draws: Draws, colours: int, step: int, kind: Kind | None = None) -> Device:
    """A spinner or a bag known by its probabilities: so many hundredths, and at least 0.1."""
    steps = draws.split(100 // step, colours, least=10 // step)
    return coloured(draws, [step * count for count in steps], kind, countable=False)


def recoloured(device: Device, like: Device) -> Device:
    """A device with the colours of another."""
    pairs = zip(like.outcomes, device.outcomes, strict=True)
    return replace(device, outcomes=tuple(Outcome(new.name, old.weight) for new, old in pairs))


def numbered(kind: Kind, numbers: Iterable[int], weights: Sequence[int] = ()) -> Device:
    """A die, spinner, bag or set of cards with numbers on it."""
    outcomes = (
        Outcome(str(number), weights[at] if weights else 1, number)
        for at, number in enumerate(numbers)
    )
    return Device(kind, {"cards": "card", "bag": "ball"}.get(kind, kind), tuple(outcomes))


def die(sides: int) -> Device:
    return numbered("die", range(1, sides + 1))


def lopsided(draws: Draws, weights: Sequence[int]) -> Device:
    """Something to drop, which lands in one of two ways."""
    noun, *ways = draws.one(LOPSIDED)
    return Device("pin", noun, tuple(map(Outcome, ways, weights)), countable=False)


def a(words: object) -> str:
    """Words with "a" or "an" before them: "a red", "an 8", "an 11-sided die"."""
    first = str(words).replace("-", " ").split()[0]
    return f"{'an' if first[0] in 'aeiou8' or first in ('11', '18') else 'a'} {words}"


def called(outcome: Outcome) -> str:
    """An outcome, to follow the word "gets": "red", "heads", "a 6"."""
    return a(outcome.name) if outcome.name.isdigit() else outcome.name


def uses(device: Device) -> str:
    """Having a go, to follow a person's name: "spins this spinner"."""
    match device.kind:
        case "bag":
            return f"picks {a(device.noun)} at random from this bag"
        case "cards":
            return "picks one of these cards at random"
        case "die":
            return f"rolls a fair {device.total}-sided die"
        case "coin":
            return f"flips a {'fair' if device.countable else 'bent'} coin"
        case "pin":
            return f"drops {a(device.noun)}"
        case "spinner":
            return "spins this spinner"


def uses_again(name: str, device: Device, times: int | None = None) -> str:
    """A sentence in which someone has several goes, putting back whatever is picked."""
    often = TIMES.get(times, f"{times} times") if times else "again and again"
    if device.kind in ("bag", "cards"):
        return f"{name} {uses(device)} {often}, **putting it back** each time."
    return f"{name} {uses(device)} {often}."


def names(outcomes: Iterable[Outcome], joiner: str = "and") -> str:
    return listed((outcome.name for outcome in outcomes), joiner)


def parts(device: Device) -> str:
    """What there are so many of: "equal parts", "marbles"."""
    return {"spinner": "equal parts", "die": "faces", "coin": "sides"}.get(
        device.kind, f"{device.noun}s"
    )
