"""What a turn is worth: its spread, its mean, and where gain and risk balance."""

from pages.lessons.kit.lesson import Lesson, Pooling
from pages.lessons.turns import evidence, stage, variance, wording

LESSON = Lesson(
    slug="turns",
    title="What a turn is worth",
    icon="💰",
    teaser="When should you stop rolling?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=evidence.results,
    stage=stage.turns,
    pooling=Pooling("turn", 30, stage.measure),
    reason=stage.see_saw,
    illustrate=stage.illustrate,
    chart=evidence.averages,
    deeper=evidence.deeper,
    follows=variance.follows,
)
