"""What follows a streak, when the goes are independent."""

from dataclasses import replace
from fractions import Fraction

from pig_core.practice import contexts, figures, ideas
from pig_core.practice.contexts import NAMES, called, uses_again
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing
from pig_core.practice.ideas import WrongIdea
from pig_core.practice.model import Device, Experiment
from pig_core.practice.numerals import decimal
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, wrong

RAREST = Fraction(1, 256)  # of the streaks, so that a simulation need not wait long for one


def something_else(draws: Draws) -> Question | None:
    if draws.number(1, 16) == 1:
        device = contexts.COIN
    else:
        device = contexts.coloured(draws, draws.split(draws.number(3, 12), 2))
    repeated, wanted = draws.some(range(2), 2)
    return _next_go(draws, device, repeated, wanted)


def same_or_other(draws: Draws) -> Question | None:
    if draws.number(1, 8) == 1:
        device = contexts.die(draws.one([4, 6]))
    else:
        device = contexts.coloured(draws, draws.split(draws.number(6, 14), 3))
    repeated, other = draws.some(range(len(device.outcomes)), 2)
    return _next_go(draws, device, repeated, draws.one([repeated, other]))


def next_two(draws: Draws) -> Question | None:
    device = contexts.by_chances(draws, draws.number(2, 3), step=5)
    repeated, wanted = (draws.number(0, len(device.outcomes) - 1) for _ in range(2))
    single = _next_go(draws, device, repeated, wanted)
    if not single:
        return None
    given, chance, outcome = single.experiment.given, single.answer, device.outcomes[wanted]
    experiment = Experiment.of(
        [device] * (len(given) + 2), lambda *got: got == (outcome, outcome), given=given
    )
    certain, impossible = _leanings(repeated, wanted)
    return replace(
        single,
        ask=single.ask.replace(f"next {device.go}** is", f"next two {device.go}s** are both"),
        experiment=experiment,
        figures=(*figures.with_chances(device), figures.run(experiment)),
        event=f"{outcome.name} twice, after the streak",
        working=f"The {device.go}s are independent, so the streak changes nothing. "
        f"{decimal(chance)} × {decimal(chance)} = {decimal(chance**2)}.",
        hint="Does the streak change anything? You need one thing and then another.",
        wrong_answers=wrong(
            {
                certain: 1,
                impossible: 0,
                ideas.ONE_STAGE: chance,
                ideas.ADDED: 2 * chance,
                ideas.WHOLE_RUN: device.chance(repeated) ** len(given) * chance**2,
            }
        ),
        too_high=None,
        too_low=None,
    )


def _next_go(draws: Draws, device: Device, repeated: int, wanted: int) -> Question | None:
    name, length = draws.one(NAMES), draws.number(3, 6)
    streak, chance = device.chance(repeated) ** length, device.chance(wanted)
    if streak < RAREST:
        return None
    outcome, total = device.outcomes[wanted], device.total
    experiment = Experiment.of(
        [device] * (length + 1), lambda got: got == outcome, given=[repeated] * length
    )
    high, low = _leanings(repeated, wanted)
    slips = {high: Fraction(1), low: Fraction(0), ideas.WHOLE_RUN: streak * chance}
    if outcome.colour:
        slips[ideas.PART_AGAINST_PART] = chance / (1 - chance)
        slips[ideas.OPPOSITE] = 1 - chance
        slips[ideas.EQUALLY_LIKELY] = Fraction(1, len(device.outcomes))
    return Question(
        ask=f"{uses_again(name, device)} {name} has just got {called(device.outcomes[repeated])} "
        f"**{contexts.TIMES[length]} in a row**. What is the probability that the "
        f"**next {device.go}** is **{called(outcome)}**?",
        experiment=experiment,
        figures=(Drawing(device), figures.run(experiment)),
        event=f"{called(outcome)}, after the streak",
        working=f"The {device.go}s are independent: the {device.kind} is just as it was. "
        f"So {called(outcome)} is still {outcome.weight} in {total}, or {outcome.weight}/{total}.",
        hint="Has the streak changed anything?",
        wrong_answers=wrong(slips),
        too_high=high,
        too_low=low,
    )


def _leanings(repeated: int, wanted: int) -> tuple[WrongIdea, WrongIdea]:
    """The ideas behind an answer that is too high, and one that is too low."""
    return (ideas.ON_A_RUN, ideas.DUE) if wanted == repeated else (ideas.DUE, ideas.ON_A_RUN)


SKILL = Skill("streak", "After a streak", "🔥", (something_else, same_or_other, next_two))
