"""Two dice: counting throws on a grid, and what the two-dice games change."""

from pages.lessons.kit import rolling
from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.kit.needs import TWO_DICE
from pages.lessons.two_dice import evidence, stage, wording

LESSON = Lesson(
    slug="two-dice",
    title="Two dice",
    icon="🎲",
    teaser="Is it twice the risk?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.throws,
        results=rolling.results,
        goal=stage.goal,
        pooling=Pooling("throw", 30, rolling.measure),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=stage.counting,
    ),
    needs=TWO_DICE,
)
