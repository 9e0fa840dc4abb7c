"""How a computer solves Pig: guess every chance, improve the guesses, and repeat."""

from pages.lessons.kit.lesson import Lesson
from pages.lessons.kit.work import TrialSteps
from pages.lessons.solver import evidence, stage, wording

LESSON = Lesson(
    slug="solver",
    title="How a computer solves Pig",
    icon="⚙️",
    teaser="Can wrong guesses lead to the right answer?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=evidence.results,
    stage=stage.flow,
    illustrate=stage.illustrate,
    deeper=evidence.deeper,
    trial_steps=TrialSteps((1, 5), 20, uses_dice=False),
    fixed_game="Piglet",
)
