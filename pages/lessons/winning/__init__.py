"""Points are not wins: perfect play, and how far behind it a threshold really is."""

from pages.lessons.kit.lesson import Lesson, Pooling
from pages.lessons.winning import evidence, stage, wording

LESSON = Lesson(
    slug="winning",
    title="Points are not wins",
    icon="🦉",
    teaser="What does a perfect player know?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=evidence.results,
    stage=stage.experiment,
    pooling=Pooling("game", 30, stage.measure),
    reason=stage.aim,
    reason_from=2,
    illustrate=stage.illustrate,
    deeper=evidence.deeper,
)
