"""What a game is worth: its mean prize, and whether its price is fair."""

from dataclasses import replace
from fractions import Fraction

from pig_core.practice import contexts, figures, ideas
from pig_core.practice.contexts import NAMES, uses
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing
from pig_core.practice.model import Device, Experiment
from pig_core.practice.numerals import decimal
from pig_core.practice.questions import Option, Question
from pig_core.practice.skills.recipe import Skill, wrong
from pig_core.words import plural

VERDICTS = {
    0: "It is fair",
    1: "Not fair: players gain in the long run",
    -1: "Not fair: players lose in the long run",
}


def mean_prize(draws: Draws) -> Question | None:
    device = _prizes(draws, kinds=draws.number(2, 3), parts=draws.number(4, 8), top=20)
    return _question(draws, device) if device else None


def fair_or_not(draws: Draws) -> Question:
    # Drawn once, or the verdicts that are easiest to arrange would be right most often.
    gain = draws.one([0, 0, -1, 1, -2, 2])
    while True:
        device = _prizes(draws, kinds=3, parts=draws.number(5, 10), top=20)
        if not device:
            continue
        game = _question(draws, device)
        price = int(game.answer) - gain
        by_plain_mean = _sign(_plain_mean(device) - price)
        if price > 0 and by_plain_mean != _sign(gain):
            break
    compared = {0: "the same as", 1: "more than", -1: "less than"}[_sign(gain)]
    return replace(
        game,
        ask=f"{game.ask.partition('. ')[0]}. Each go costs **{plural(price, 'point')}**. "
        "**Is the game fair?**",
        working=f"{game.working} That is {compared} the cost.",
        hint="Find the mean prize for one go. Then compare it with the cost.",
        wrong_answers=(),
        options=tuple(
            Option(text, sign == _sign(gain), ideas.PLAIN_MEAN if sign == by_plain_mean else None)
            for sign, text in VERDICTS.items()
        ),
        price=price,
    )


def fair_price(draws: Draws) -> Question | None:
    prizes = [0, *sorted(draws.some([1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 50], 3))]
    weights = sorted((5 * steps for steps in draws.split(20, 4)), reverse=True)
    weights[:3] = draws.some(weights[:3], 3)
    device = replace(contexts.numbered("spinner", prizes, weights), countable=False)
    name, hidden = draws.one(NAMES), draws.one(device.outcomes[1:])
    experiment = Experiment.of([device], lambda got: got.value)
    terms = (f"{prize} × {decimal(device.chance(at))}" for at, prize in enumerate(prizes))
    return Question(
        ask=f"{name} runs a game with a spinner. The table shows its prizes, in points, but one "
        "probability is missing. **How many points** should a go cost, to make the game **fair**?",
        experiment=experiment,
        figures=(
            Drawing(device),
            figures.chance_table(device, [hidden], of="Prize"),
        ),
        event="the prize",
        quantity="points",
        working=f"The missing probability is {decimal(Fraction(hidden.weight, 100))}. A fair price "
        f"is the expected value: {' + '.join(terms)} = {decimal(experiment.exact())}.",
        hint="Find the missing probability. Then multiply each prize by its probability, and add.",
        wrong_answers=wrong(
            {ideas.PLAIN_MEAN: _plain_mean(device), ideas.LIKELIEST_PRIZE: _likeliest(device)}
        ),
    )


def _prizes(draws: Draws, kinds: int, parts: int, top: int) -> Device | None:
    """A device whose parts are prizes, if their mean is a whole number."""
    prizes, weights = sorted(draws.some(range(top + 1), kinds)), draws.split(parts, kinds)
    if sum(prize * weight for prize, weight in zip(prizes, weights, strict=True)) % parts:
        return None
    return contexts.numbered(draws.one(("spinner", "spinner", "cards", "bag")), prizes, weights)


def _question(draws: Draws, device: Device) -> Question:
    name, parts = draws.one(NAMES), device.total
    total = sum(outcome.value * outcome.weight for outcome in device.outcomes)
    terms = " + ".join(f"{outcome.weight} × {outcome.value}" for outcome in device.outcomes)
    return Question(
        ask=f"In a game, {name} {uses(device)}, and wins the number of points that it shows. "
        "In the long run, what is the **mean prize** for one go?",
        experiment=Experiment.of([device], lambda got: got.value),
        figures=(Drawing(device),),
        event="the prize",
        quantity="points",
        working=f"The {parts} {contexts.parts(device)} add up to {terms} = {total}. "
        f"So the mean prize, or expected value, is {total} ÷ {parts} = {total // parts}.",
        hint=f"Imagine that each of the {contexts.parts(device)} comes up once. "
        "What do you win in all, and in how many goes?",
        wrong_answers=wrong(
            {
                ideas.PLAIN_MEAN: _plain_mean(device),
                ideas.LIKELIEST_PRIZE: _likeliest(device),
                ideas.NOT_DIVIDED: total,
            }
        ),
    )


def _plain_mean(device: Device) -> Fraction:
    return Fraction(sum(outcome.value for outcome in device.outcomes), len(device.outcomes))


def _likeliest(device: Device) -> list[Fraction]:
    most = max(outcome.weight for outcome in device.outcomes)
    return [Fraction(outcome.value) for outcome in device.outcomes if outcome.weight == most]


def _sign(number: Fraction | int) -> int:
    return (number > 0) - (number < 0)


SKILL = Skill("worth", "What a game is worth", "🏆", (mean_prize, fair_or_not, fair_price))
