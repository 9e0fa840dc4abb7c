"""How a computer solves Pig: guess every chance, improve the guesses, and repeat."""

from pages.lessons.kit.lesson import Experiment, Lesson, Reveal
from pages.lessons.kit.work import TrialSteps
from pages.lessons.solver import evidence, stage, wording

LESSON = Lesson(
    slug="solver",
    title="How a computer solves Pig",
    icon="⚙️",
    teaser="Can wrong guesses lead to the right answer?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.experiment,
        results=evidence.results,
        goal=stage.goal,
        trial_steps=TrialSteps((1, 5), 20, uses_dice=False),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
    ),
    fixed_game="Piglet",
)
