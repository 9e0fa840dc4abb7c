"""The probability that something happens at least once in several goes."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod

from pig_core.practice import contexts, figures, ideas
from pig_core.practice.contexts import NAMES, uses, uses_again
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing, Figure
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, like_branches, wrong

LEAST_MISS = Fraction(1, 20)  # so that no answer rounds to 1


def in_a_grid(draws: Draws) -> Question | None:
    if draws.number(1, 40) == 1:
        return _question(draws, [contexts.die(6)] * 2, _grid)
    spinner = contexts.coloured(draws, draws.split(draws.number(2, 5), 2), "spinner")
    bag = contexts.coloured(draws, draws.split(draws.number(3, 7), 2), "bag")
    return _question(draws, [spinner, contexts.recoloured(bag, like=spinner)], _grid)


def on_a_tree(draws: Draws) -> Question | None:
    device = contexts.coloured(draws, draws.split(draws.number(5, 15), 2))
    return _question(draws, [device] * 2, figures.tree)


def three_goes(draws: Draws) -> Question | None:
    if draws.number(1, 20) == 1:
        device = contexts.die(draws.one([4, 6, 8, 10]))
    else:
        device = contexts.coloured(draws, draws.split(draws.number(4, 12), 3))
    return _question(draws, [device] * 3)


def _grid(experiment: Experiment) -> Figure:
    def pair(one: Outcome, two: Outcome) -> str:
        return f"{one.label}{'' if one.colour else ','}{two.label}"

    return figures.grid(experiment, "Every pair", pair)


def _question(
    draws: Draws, stages: Sequence[Device], diagram: Callable[[Experiment], Figure] | None = None
) -> Question | None:
    name, devices = draws.one(NAMES), list(dict.fromkeys(stages))
    at = draws.number(0, len(stages[0].outcomes) - 1)
    wanted, hits = stages[0].outcomes[at].name, [device.chance(at) for device in stages]
    none = Fraction(prod(1 - hit for hit in hits))
    if none < LEAST_MISS:
        return None
    experiment = Experiment.of(stages, lambda *got: any(one.name == wanted for one in got))
    if len(devices) == 1:
        story = uses_again(name, stages[0], len(stages))
    else:
        story = f"{name} {uses(stages[0])}, and {uses(stages[1])}."
    misses = " × ".join(f"{one.total - one.outcomes[at].weight}/{one.total}" for one in stages)
    shown = like_branches(experiment, none)
    return Question(
        ask=f"{story} What is the probability of getting **at least one {wanted}**?",
        experiment=experiment,
        figures=(*map(Drawing, devices), *([diagram(experiment)] if diagram else [])),
        event=f"at least one {wanted}",
        working=f"The probability of no {wanted} at all is {misses} = {shown}. "
        f"So at least one is 1 − {shown} = {like_branches(experiment, 1 - none)}.",
        hint=f"What is the chance of no {wanted} at all? Everything else has at least one.",
        wrong_answers=wrong(
            {
                ideas.OVERLAP_TWICE: sum(hits),
                ideas.EXACTLY_ONE: sum(none * hit / (1 - hit) for hit in hits),
                ideas.OPPOSITE: none,
                ideas.EVERY_TIME: prod(hits),
                ideas.ONE_STAGE: hits,
            }
        ),
    )


SKILL = Skill("at-least-one", "At least one", "☝️", (in_a_grid, on_a_tree, three_goes))
