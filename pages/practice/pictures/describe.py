"""A figure in words, for a screen reader: all that the picture shows, and nothing more."""

from pig_core.practice import contexts
from pig_core.practice.figures import UNKNOWN, Branch, Drawing, Run, Tree
from pig_core.words import listed


def drawing(figure: Drawing) -> str:
    device = figure.device
    if figure.chances:
        pairs = zip(device.outcomes, figure.chances, strict=True)
        chances = listed(f"{outcome.name} {_chance(chance)}" for outcome, chance in pairs)
        return f"A spinner with these probabilities: {chances}."
    if figure.is_closed:
        ways = contexts.names(device.outcomes, "or")
        return {
            "bag": f"A closed bag. Each {device.noun} in it is {ways}.",
            "spinner": f"A covered spinner, which can land on {ways}.",
            "coin": f"A bent coin, which can land {ways}.",
        }.get(device.kind, f"{contexts.a(device.noun).capitalize()}, which can land {ways}.")
    if device.outcomes[0].colour:
        contents = listed(f"{outcome.weight} {outcome.name}" for outcome in device.outcomes)
    else:
        contents = listed(device.outcomes[at].name for at in device.parts)
    holder = "" if device.kind == "cards" else f"A {device.kind} with "
    return f"{holder}{device.total} {contexts.parts(device)}: {contents}."


def tree(figure: Tree) -> str:
    def fork(branches: tuple[Branch, ...]) -> str:
        return listed(f"{one.outcome.name} {_chance(one.chance)}" for one in branches)

    first, second = figure.headings
    later = (
        f"{second}, after {one.outcome.name}: {fork(one.branches)}." for one in figure.branches
    )
    return " ".join([f"A tree diagram. {first}: {fork(figure.branches)}.", *later])


def run(figure: Run) -> str:
    so_far = ", ".join(outcome.name for outcome in figure.outcomes)
    return f"So far: {so_far}. Still to come: {figure.to_come}."


def _chance(shown: str) -> str:
    return "missing" if shown == UNKNOWN else shown
