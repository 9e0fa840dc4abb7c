"""The risk: the chance of pigging out never changes, however the dice have fallen."""

from pages.lessons.kit.lesson import Lesson, Pooling
from pages.lessons.risk import evidence, stage, wording

LESSON = Lesson(
    slug="risk",
    title="The risk",
    icon="⚡",
    teaser="Does a die remember?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=evidence.results,
    stage=stage.rolls,
    pooling=Pooling("roll", 30, stage.measure),
    reason=stage.crowd,
    reason_from=3,
    illustrate=stage.illustrate,
    chart=evidence.long_turns,
    deeper=evidence.deeper,
)
