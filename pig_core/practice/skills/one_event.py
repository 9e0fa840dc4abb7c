"""The probability of one event, by counting equally likely results."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pig_core.practice import contexts, ideas, number_events
from pig_core.practice.contexts import NAMES, uses
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing
from pig_core.practice.ideas import WrongIdea
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, wrong


def two_colours(draws: Draws) -> Question:
    device = contexts.coloured(draws, draws.split(draws.number(5, 16), 2))
    wanted, other = draws.some(device.outcomes, 2)
    slips = {
        ideas.EQUALLY_LIKELY: Fraction(1, 2),
        ideas.OPPOSITE: Fraction(other.weight, device.total),
    }
    return _question(draws, device, [wanted], wanted.name, slips)


def many_kinds(draws: Draws) -> Question | None:
    if draws.number(1, 5) == 1:
        letters = Counter(sorted(draws.one("ABCDE") for _ in range(draws.number(8, 12))))
        device = Device("cards", "card", tuple(map(Outcome, letters, letters.values())))
    else:
        device = contexts.coloured(draws, draws.split(draws.number(9, 20), draws.number(3, 4)))
    wanted = draws.one(device.outcomes)
    if wanted.weight == 1:
        return None
    slips = {
        ideas.EQUALLY_LIKELY: Fraction(1, len(device.outcomes)),
        ideas.ONE_WAY: Fraction(1, device.total),
    }
    event = wanted.colour or f"the letter {wanted.name}"
    return _question(draws, device, [wanted], event, slips)


def number_facts(draws: Draws) -> Question | None:
    numbers = sorted(draws.some(range(1, 31), draws.number(7, 12)))
    device = contexts.numbered(draws.one(("cards", "spinner", "bag")), numbers)
    event = number_events.harder(draws)
    wanted = [outcome for outcome in device.outcomes if event.holds(outcome.value)]
    if not 2 <= len(wanted) <= device.total - 2:
        return None
    slips = {ideas.EQUALLY_LIKELY: Fraction(1, 2), ideas.ONE_WAY: Fraction(1, device.total)}
    return _question(draws, device, wanted, event.words, slips)


def _question(
    draws: Draws,
    device: Device,
    wanted: Sequence[Outcome],
    event: str,
    slips: dict[WrongIdea, Fraction],
) -> Question:
    name, ways, total = draws.one(NAMES), sum(one.weight for one in wanted), device.total
    which = f": {contexts.names(wanted)}" if len(wanted) > 1 else ""
    are = ("is" if ways == 1 else "are") if wanted[0].colour else "show"
    return Question(
        ask=f"{name} {uses(device)}. What is the probability of getting **{event}**?",
        experiment=Experiment.of([device], lambda got: got in wanted),
        figures=(Drawing(device),),
        event=event,
        working=f"{ways} of the {total} {contexts.parts(device)} {are} {event}{which}. "
        f"That is {ways} in {total}, or {ways}/{total}.",
        hint="Count the ones that you want. Then count them all.",
        wrong_answers=wrong({ideas.PART_AGAINST_PART: Fraction(ways, total - ways), **slips}),
    )


SKILL = Skill("one-event", "One event", "🎯", (two_colours, many_kinds, number_facts))
