"""Two picks from a bag, when the first is not put back."""

from dataclasses import replace
from fractions import Fraction

from pig_core.practice import contexts, figures, ideas
from pig_core.practice.contexts import NAMES, a, uses
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing
from pig_core.practice.model import Device, Experiment
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, along_paths, like_branches, wrong


def second_pick(draws: Draws) -> Question:
    bag = contexts.coloured(draws, draws.split(draws.number(5, 16), 2, least=2), "bag")
    name, first, wanted = draws.one(NAMES), draws.number(0, 1), draws.number(0, 1)
    taken, outcome = bag.outcomes[first], bag.outcomes[wanted]
    experiment = Experiment.of([bag] * 2, lambda got: got == outcome, put_back=False, given=[first])
    left, total = experiment.branch([first], wanted)
    if first == wanted:
        halfway = [Fraction(left, bag.total), Fraction(outcome.weight, total)]
    else:
        halfway = [Fraction(left - 1, total)]
    return Question(
        ask=f"{name} {uses(bag)}. It is {taken.name}, and {name} **does not put it back**. "
        f"What is the probability that the **next {bag.noun}** is **{outcome.name}**?",
        experiment=experiment,
        figures=(Drawing(bag, caption="At the start"), figures.run(experiment)),
        event=f"{outcome.name}, after {a(taken.name)}",
        working=f"With {a(taken.name)} gone, {total} {bag.noun}s are left, and {left} of them "
        f"{'is' if left == 1 else 'are'} {outcome.name}: {left}/{total}.",
        hint=f"Cover up one {taken.name} {bag.noun}. What is in the bag now?",
        wrong_answers=wrong(
            {ideas.BAG_UNCHANGED: bag.chance(wanted), ideas.BAG_HALF_CHANGED: halfway}
        ),
    )


def both_one_colour(draws: Draws) -> Question:
    bag = contexts.coloured(draws, draws.split(draws.number(5, 15), 2, least=2), "bag")
    wanted = draws.one(bag.outcomes)
    experiment = Experiment.of([bag] * 2, lambda *got: got == (wanted, wanted), put_back=False)
    count, total = wanted.weight, bag.total
    first = Fraction(count, total)
    return Question(
        ask=f"{_takes_two(draws, bag)} What is the probability that **both are {wanted.name}**?",
        experiment=experiment,
        figures=(Drawing(bag), figures.tree(experiment, hide=lambda way: len(way) == 2)),
        event=f"both {wanted.name}",
        working=along_paths(experiment),
        hint=f"After one {wanted.name} has gone, what is in the bag? Then multiply along the path.",
        wrong_answers=wrong(
            {
                ideas.BAG_UNCHANGED: first**2,
                ideas.BAG_HALF_CHANGED: [
                    first * Fraction(count - 1, total),
                    first * Fraction(count, total - 1),
                ],
                ideas.ADDED: first + Fraction(count - 1, total - 1),
                ideas.ONE_STAGE: first,
            }
        ),
    )


def same_or_different(draws: Draws) -> Question:
    bag = contexts.coloured(draws, draws.split(draws.number(7, 16), 3, least=2), "bag")
    same = draws.one([True, False])
    event = "the same colour" if same else "different colours"
    matching = Experiment.of([bag] * 2, lambda one, two: one == two, put_back=False)
    experiment = Experiment.of([bag] * 2, lambda one, two: (one == two) == same, put_back=False)
    working, answer = along_paths(matching), experiment.exact()
    if not same:
        working = f"Find the same colour first. {working} Different colours is 1 minus that: "
        working += f"{like_branches(experiment, answer)}."
    one_path = [path.chance for path in matching.paths() if path.score] if same else [answer / 2]
    return Question(
        ask=f"{_takes_two(draws, bag)} What is the probability that they are **{event}**?",
        experiment=experiment,
        figures=(Drawing(bag),),
        event=event,
        working=working,
        hint="Sketch a tree. The bag changes after the first pick, and more than one path fits.",
        wrong_answers=wrong(
            {
                ideas.BAG_UNCHANGED: replace(experiment, put_back=True).exact(),
                ideas.ONE_PATH: one_path,
                ideas.OPPOSITE: 1 - answer,
            }
        ),
    )


def _takes_two(draws: Draws, bag: Device) -> str:
    name = draws.one(NAMES)
    return f"{name} {uses(bag)}, and **does not put it back**. Then {name} picks another."


SKILL = Skill(
    "not-put-back", "Not put back", "👜", (second_pick, both_one_colour, same_or_different)
)
