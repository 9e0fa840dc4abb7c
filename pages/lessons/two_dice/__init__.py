"""Two dice: counting throws on a grid, and what the two-dice games change."""

from pages.lessons.kit import rolling
from pages.lessons.kit.lesson import Lesson, Pooling
from pages.lessons.two_dice import evidence, stage, wording

LESSON = Lesson(
    slug="two-dice",
    title="Two dice",
    icon="🎲",
    teaser="Is it twice the risk?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=rolling.results,
    stage=stage.throws,
    pooling=Pooling("throw", 30, rolling.measure),
    reason=stage.counting,
    illustrate=stage.illustrate,
    deeper=evidence.deeper,
    about=wording.two_dice_rules,
    paper="lessons/two_dice/paper_grid",
)
