"""The probability that something does not happen, and probabilities that add up to 1."""

from fractions import Fraction

from pig_core.practice import contexts, figures, ideas
from pig_core.practice.contexts import NAMES, uses
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.practice.numerals import decimal
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, wrong


def not_a_colour(draws: Draws) -> Question:
    device = contexts.coloured(draws, draws.split(draws.number(6, 15), 3))
    name, unwanted, total = draws.one(NAMES), draws.one(device.outcomes), device.total
    rest = total - unwanted.weight
    return Question(
        ask=f"{name} {uses(device)}. What is the probability of **not** getting "
        f"**{unwanted.name}**?",
        experiment=Experiment.of([device], lambda got: got != unwanted),
        figures=(Drawing(device),),
        event=f"not {unwanted.name}",
        working=f"The probability of {unwanted.name} is {unwanted.weight}/{total}. "
        f"So not {unwanted.name} is 1 − {unwanted.weight}/{total} = {rest}/{total}.",
        hint=f"Count everything that is not {unwanted.name}. Then count them all.",
        wrong_answers=wrong(
            {
                ideas.OPPOSITE: Fraction(unwanted.weight, total),
                ideas.PART_AGAINST_PART: Fraction(rest, unwanted.weight),
                ideas.EQUALLY_LIKELY: Fraction(2, 3),
            }
        ),
    )


def one_missing(draws: Draws) -> Question:
    device = contexts.by_chances(draws, draws.number(3, 4), step=1)
    name, wanted = draws.one(NAMES), draws.one(device.outcomes)
    rest = 1 - Fraction(wanted.weight, device.total)
    return Question(
        ask=f"{name} {uses(device)}. One probability is missing. "
        f"What is the probability of getting **{wanted.name}**?",
        experiment=Experiment.of([device], lambda got: got == wanted),
        figures=figures.with_chances(device, [wanted]),
        event=wanted.name,
        working=f"The probabilities add up to 1. The others make {_sum(device, [wanted])} = "
        f"{decimal(rest)}, and 1 − {decimal(rest)} = {decimal(1 - rest)}.",
        hint="One of the colours is certain to come up. What must all the probabilities add up to?",
        wrong_answers=wrong(
            {
                ideas.NOT_TAKEN_FROM_ONE: rest,
                ideas.EQUALLY_LIKELY: Fraction(1, len(device.outcomes)),
            }
        ),
    )


def two_missing(draws: Draws) -> Question | None:
    multiple = draws.number(2, 4)
    share = draws.number(5, 75 // (multiple + 1))
    known = draws.split(100 - share * (multiple + 1), 2, least=5)
    weights = draws.some([share, share * multiple, *known], 4)
    if len(set(weights)) < len(weights):
        return None
    device = contexts.coloured(draws, weights, countable=False)
    rare, common = (device.outcomes[weights.index(one)] for one in (share, share * multiple))
    name, (wanted, other) = draws.one(NAMES), draws.some([rare, common], 2)
    left = Fraction(rare.weight + common.weight, 100)
    return Question(
        ask=f"{name} {uses(device)}. {common.name.capitalize()} is "
        f"**{contexts.TIMES[multiple]} as likely** as {rare.name}. "
        f"What is the probability of getting **{wanted.name}**?",
        experiment=Experiment.of([device], lambda got: got == wanted),
        figures=(Drawing(device), figures.chance_table(device, [rare, common])),
        event=wanted.name,
        working=f"1 − ({_sum(device, [rare, common])}) = {decimal(left)} is left, to split into "
        f"{multiple + 1} equal shares. {rare.name.capitalize()} has one share, "
        f"{decimal(left / (multiple + 1))}, and {common.name} has {multiple}, "
        f"{decimal(left * multiple / (multiple + 1))}.",
        hint="Find what is left for the two missing colours. Then split it into equal shares.",
        wrong_answers=wrong(
            {
                ideas.NOT_SHARED: left,
                ideas.SHARED_WRONGLY: [left / 2, left / multiple, Fraction(other.weight, 100)],
            }
        ),
    )


def _sum(device: Device, hidden: list[Outcome]) -> str:
    shown = (at for at, outcome in enumerate(device.outcomes) if outcome not in hidden)
    return " + ".join(decimal(device.chance(at)) for at in shown)


SKILL = Skill("not", "Not, and adding to 1", "🚫", (not_a_colour, one_missing, two_missing))
