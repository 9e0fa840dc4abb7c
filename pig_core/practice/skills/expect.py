"""How many times to expect an event in many goes."""

from collections.abc import Sequence
from fractions import Fraction

from pig_core.practice import contexts, figures, ideas, number_events
from pig_core.practice.contexts import NAMES, uses_again
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.practice.numerals import decimal
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, wrong


def two_colours(draws: Draws) -> Question:
    device = contexts.coloured(draws, draws.split(draws.number(4, 12), 2))
    wanted = draws.one(device.outcomes)
    return _question(draws, device, [wanted], wanted.name, device.total * draws.number(3, 12))


def many_kinds(draws: Draws) -> Question | None:
    if draws.number(1, 5) == 1:
        device = contexts.die(draws.one([6, 8, 10, 12]))
        event, holds = number_events.simple(draws, device.total)
        wanted = [outcome for outcome in device.outcomes if holds(outcome.value)]
    else:
        device = contexts.coloured(draws, draws.split(draws.number(7, 16), draws.number(3, 4)))
        wanted = [draws.one(device.outcomes)]
        event = wanted[0].name
    return _question(draws, device, wanted, event, device.total * 5 * draws.number(3, 12))


def missing_chance(draws: Draws) -> Question | None:
    device = contexts.by_chances(draws, draws.number(3, 4), step=draws.one([2, 5]))
    wanted, times = draws.one(device.outcomes), 10 * draws.number(8, 60)
    if wanted.weight * times % device.total:
        return None
    return _question(draws, device, [wanted], wanted.name, times)


def _question(
    draws: Draws, device: Device, wanted: Sequence[Outcome], event: str, times: int
) -> Question:
    name, ways = draws.one(NAMES), sum(outcome.weight for outcome in wanted)
    chance = Fraction(ways, device.total)
    kinds = 2 if device.kind == "die" else len(device.outcomes)
    slips = {ideas.EQUAL_SHARES: Fraction(times, kinds), ideas.OPPOSITE: times * (1 - chance)}
    if device.countable:
        slips[ideas.NOT_SCALED] = Fraction(ways)
    shown = f"{ways}/{device.total}" if device.countable else decimal(chance)
    found = shown if device.countable else f"1 − {decimal(1 - chance)} = {shown}"
    return Question(
        ask=f"{uses_again(name, device, times)} "
        f"**How many times** should {name} expect to get **{event}**?",
        experiment=Experiment.of([device], lambda got: got in wanted, times=times),
        figures=(Drawing(device),) if device.countable else figures.with_chances(device, wanted),
        event=event,
        quantity="count",
        working=f"The probability of {event} is {found}. "
        f"So expect about {shown} × {times} = {chance * times}.",
        hint=f"Find the probability for one {device.go}. Then take that share of all the goes.",
        wrong_answers=wrong(slips),
    )


SKILL = Skill("expect", "How many to expect", "🔮", (two_colours, many_kinds, missing_chance))
