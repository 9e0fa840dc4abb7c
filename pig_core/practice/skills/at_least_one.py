"""The probability that something happens at least once in several goes."""

from collections.abc import Callable
from fractions import Fraction

from pig_core.practice import contexts, figures, ideas
from pig_core.practice.contexts import NAMES, uses_again
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing, Figure
from pig_core.practice.model import Device, Experiment
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, like_branches, wrong


def in_a_grid(draws: Draws) -> Question | None:
    if draws.number(1, 6) == 1:
        device = contexts.die(draws.one([4, 6]))
    else:
        device = contexts.coloured(draws, draws.split(draws.number(3, 6), draws.number(2, 3)))

    def show(experiment: Experiment) -> list[Figure]:
        joiner = "," if device.kind == "die" else ""
        return [figures.grid(experiment, "Every pair", lambda x, y: x.label + joiner + y.label)]

    return _question(draws, device, 2, show)


def on_a_tree(draws: Draws) -> Question | None:
    device = contexts.coloured(draws, draws.split(draws.number(5, 15), 2))
    return _question(draws, device, 2, lambda experiment: [figures.tree(experiment)])


def more_goes(draws: Draws) -> Question | None:
    if draws.number(1, 8) == 1:
        device = contexts.die(draws.one([4, 6]))
    else:
        device = contexts.coloured(draws, draws.split(draws.number(4, 12), 3))
    return _question(draws, device, 3, lambda _: [])


def _question(
    draws: Draws, device: Device, goes: int, show: Callable[[Experiment], list[Figure]]
) -> Question | None:
    name, wanted = draws.one(NAMES), draws.one(device.outcomes)
    hit = Fraction(wanted.weight, device.total)
    none = (1 - hit) ** goes
    if none < Fraction(1, 20):
        return None
    experiment = Experiment.of([device] * goes, lambda *got: wanted in got)
    misses = " × ".join([f"{device.total - wanted.weight}/{device.total}"] * goes)
    shown = like_branches(experiment, none)
    return Question(
        ask=f"{uses_again(name, device, goes)} "
        f"What is the probability of getting **at least one {wanted.name}**?",
        experiment=experiment,
        figures=(Drawing(device), *show(experiment)),
        event=f"at least one {wanted.name}",
        working=f"The probability of no {wanted.name} at all is {misses} = {shown}. "
        f"So at least one is 1 − {shown} = {like_branches(experiment, 1 - none)}.",
        hint=f"What is the chance of no {wanted.name} at all? Everything else has at least one.",
        wrong_answers=wrong(
            {
                ideas.OVERLAP_TWICE: goes * hit,
                ideas.EXACTLY_ONE: goes * hit * (1 - hit) ** (goes - 1),
                ideas.OPPOSITE: none,
                ideas.EVERY_TIME: hit**goes,
                ideas.ONE_STAGE: hit,
            }
        ),
    )


SKILL = Skill("at-least-one", "At least one", "☝️", (in_a_grid, on_a_tree, more_goes))
