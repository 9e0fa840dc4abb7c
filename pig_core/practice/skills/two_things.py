"""Two things at once, counted in a grid of equally likely pairs."""

from collections.abc import Callable
from fractions import Fraction
from operator import add, mul

from pig_core.practice import contexts, figures, ideas, number_events
from pig_core.practice.contexts import NAMES, uses
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing
from pig_core.practice.model import Device, Experiment
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, wrong

COMBINATIONS: dict[str, tuple[str, Callable[[int, int], int]]] = {
    "total": ("adds the two numbers", add),
    "product": ("multiplies the two numbers", mul),
    "difference": ("finds the difference between the numbers", lambda one, two: abs(one - two)),
}


def one_and_another(draws: Draws) -> Question | None:
    if draws.number(1, 10) == 1:
        first = contexts.COIN
    else:
        first = contexts.coloured(draws, draws.split(draws.number(3, 5), draws.number(2, 3)))
    sides = draws.one([4, 5, 6, 8])
    second = contexts.numbered("cards", range(1, 6)) if sides == 5 else contexts.die(sides)
    name, wanted = draws.one(NAMES), draws.one(first.outcomes)
    words, holds = number_events.simple(draws, sides)
    experiment = Experiment.of([first, second], lambda one, two: one == wanted and holds(two.value))
    ways, squares = _squares(experiment)
    chances = [Fraction(wanted.weight, first.total), Fraction(ways, wanted.weight * sides)]
    return Question(
        ask=f"{name} {uses(first)}, and {uses(second)}. What is the probability of getting "
        f"**{wanted.name} and {words}**?",
        experiment=experiment,
        figures=(
            Drawing(first),
            Drawing(second),
            figures.grid(experiment, "Every pair", lambda one, two: one.label + two.label),
        ),
        event=f"{wanted.name} and {words}",
        working=_counted(ways, squares),
        hint="Count the squares where both things happen. Then count all the squares.",
        wrong_answers=wrong(
            {
                ideas.ADDED: sum(chances, Fraction()),
                ideas.ONE_STAGE: chances,
                ideas.PART_AGAINST_PART: Fraction(ways, squares - ways),
            }
        ),
    )


def one_total(draws: Draws) -> Question | None:
    devices = _two_numbered(draws)
    target = sum(draws.one(device.outcomes).value for device in devices)
    return _combined(draws, devices, "total", str(target), lambda got: got == target, filled=True)


def empty_grid(draws: Draws) -> Question | None:
    devices, result = _two_numbered(draws), draws.one(list(COMBINATIONS))
    limit = COMBINATIONS[result][1](*(draws.one(device.outcomes).value for device in devices))
    tests: list[tuple[str, Callable[[int], bool]]] = [
        (f"more than {limit}", lambda got: got > limit),
        (f"less than {limit}", lambda got: got < limit),
        (f"{limit} or more", lambda got: got >= limit),
    ]
    return _combined(draws, devices, result, *draws.one(tests), filled=False)


def _two_numbered(draws: Draws) -> list[Device]:
    def numbers() -> list[int]:
        return sorted(draws.some(range(1, 10), draws.number(3, 6)))

    first = contexts.die(draws.one([4, 6, 6]))
    match draws.number(1, 20):
        case 1:
            return [first, contexts.die(6)]
        case low if low <= 8:
            return [first, contexts.numbered(draws.one(("spinner", "cards")), numbers())]
    return [contexts.numbered("spinner", numbers()), contexts.numbered("cards", numbers())]


def _combined(
    draws: Draws,
    devices: list[Device],
    result: str,
    words: str,
    holds: Callable[[int], bool],
    filled: bool,
) -> Question | None:
    """A question on the total, product or difference of two numbers."""
    (first, second), (combines, combine) = devices, COMBINATIONS[result]
    experiment = Experiment.of(devices, lambda one, two: holds(combine(one.value, two.value)))
    ways, squares = _squares(experiment)
    if not 2 <= ways <= squares - 2:
        return None
    results = {combine(one.value, two.value) for one in first.outcomes for two in second.outcomes}
    name = draws.one(NAMES)
    does = "rolls two fair dice" if first == second else f"{uses(first)}, and {uses(second)}"
    return Question(
        ask=f"{name} {does}. Then {name} {combines}. What is the probability that the "
        f"**{result} is {words}**?",
        experiment=experiment,
        figures=(
            *map(Drawing, devices),
            figures.grid(
                experiment,
                f"The {result}s" if filled else f"A grid for the {result}s",
                lambda one, two: combine(one.value, two.value) if filled else "",
            ),
        ),
        event=f"a {result} of {words}",
        working=_counted(ways, squares),
        hint=f"Count the squares where the {result} is {words}. Then count all the squares.",
        wrong_answers=wrong(
            {
                ideas.TOTALS_EQUALLY_LIKELY: Fraction(sum(map(holds, results)), len(results)),
                ideas.ONE_WAY: Fraction(1, squares),
                ideas.PART_AGAINST_PART: Fraction(ways, squares - ways),
            }
        ),
    )


def _squares(experiment: Experiment) -> tuple[int, int]:
    """How many squares of the grid fit, and how many there are."""
    first, second = experiment.stages
    squares = first.total * second.total
    return int(experiment.exact() * squares), squares


def _counted(ways: int, squares: int) -> str:
    fit = "fits" if ways == 1 else "fit"
    return f"The grid has {squares} equally likely squares, and {ways} {fit}: {ways}/{squares}."


SKILL = Skill("two-things", "Two things at once", "🎲", (one_and_another, one_total, empty_grid))
