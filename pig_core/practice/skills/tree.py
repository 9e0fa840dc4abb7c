"""Two independent goes, on a tree diagram."""

from dataclasses import replace
from fractions import Fraction

from pig_core.practice import contexts, figures, ideas
from pig_core.practice.contexts import NAMES, a, uses_again
from pig_core.practice.draws import Draws
from pig_core.practice.figures import Drawing, Figure
from pig_core.practice.model import Experiment
from pig_core.practice.questions import Question
from pig_core.practice.skills.recipe import Skill, along_paths, wrong


def one_path(draws: Draws) -> Question:
    device = contexts.coloured(draws, draws.split(draws.number(3, 12), 2))
    wanted = draws.one(device.outcomes), draws.one(device.outcomes)
    experiment = Experiment.of([device] * 2, lambda *got: got == wanted)
    first, second = (Fraction(outcome.weight, device.total) for outcome in wanted)
    slips = {ideas.ADDED: first + second, ideas.PATHS_EQUALLY_LIKELY: Fraction(1, 4)}
    if wanted[0] == wanted[1]:
        event = f"{wanted[0].name} both times"
    else:
        event = f"{wanted[0].name} and then {wanted[1].name}"
        slips[ideas.ORDER_IGNORED] = 2 * first * second
    return Question(
        ask=f"{uses_again(draws.one(NAMES), device, 2)} "
        f"What is the probability of getting **{event}**?",
        experiment=experiment,
        figures=(Drawing(device), figures.tree(experiment)),
        event=event,
        working=along_paths(experiment),
        hint="Find the path that fits. What do you do with the probabilities along it?",
        wrong_answers=wrong({**slips, ideas.ONE_STAGE: [first, second]}),
    )


def two_paths(draws: Draws) -> Question:
    device = contexts.coloured(draws, draws.split(draws.number(3, 13), 2))
    same = draws.one([True, False])
    event = "the same colour both times" if same else "one of each colour"
    experiment = Experiment.of([device] * 2, lambda one, two: (one == two) == same)
    return _either_path(uses_again(draws.one(NAMES), device, 2), experiment, event, None)


def two_devices(draws: Draws) -> Question:
    first = contexts.by_chances(draws, 2, step=5)
    second = contexts.recoloured(contexts.by_chances(draws, 2, 10, first.kind), like=first)
    second = replace(second, noun=first.noun)
    name, same, wanted = draws.one(NAMES), draws.one([True, False]), draws.one(first.outcomes)
    event = "the same colour from both" if same else f"exactly one {wanted.name}"
    experiment = Experiment.of([first, second], lambda one, two: (one.name == two.name) == same)
    if first.kind == "bag":
        story = f"{name} picks {a(first.noun)} at random from bag A, and then one from bag B."
    else:
        story = f"{name} spins spinner A, and then spinner B."
    headings = f"{first.kind.capitalize()} A", f"{first.kind.capitalize()} B"
    return _either_path(f"{story} Some probabilities are missing.", experiment, event, headings)


def _either_path(
    story: str, experiment: Experiment, event: str, headings: tuple[str, str] | None
) -> Question:
    """A question that two paths fit. A tree with its own headings lacks its lower branches."""
    if headings:
        shown: tuple[Figure, ...] = (figures.tree(experiment, headings, lambda way: way[-1] == 1),)
    else:
        shown = Drawing(experiment.stages[0]), figures.tree(experiment)
    fitting = [path for path in experiment.paths() if path.score]
    first, second = experiment.stages
    added = [first.chance(path.outcomes[0]) + second.chance(path.outcomes[1]) for path in fitting]
    return Question(
        ask=f"{story} What is the probability of getting **{event}**?",
        experiment=experiment,
        figures=shown,
        event=event,
        working=along_paths(experiment),
        hint="Find every path that fits. Multiply along each one. Then put them together.",
        wrong_answers=wrong(
            {
                ideas.ONE_PATH: [path.chance for path in fitting],
                ideas.ADDED: [*added, sum(added, Fraction())],
                ideas.PATHS_EQUALLY_LIKELY: Fraction(1, 2),
                ideas.OPPOSITE: 1 - experiment.exact(),
            }
        ),
    )


SKILL = Skill("tree", "A tree", "🌳", (one_path, two_paths, two_devices))
