"""How many games until you are sure: small samples mislead, and intervals narrow slowly."""

from pages.lessons.kit.lesson import Lesson, Pooling
from pages.lessons.samples import evidence, stage, wording

LESSON = Lesson(
    slug="samples",
    title="How many games",
    icon="🔍",
    teaser="Can ten games tell you who is better?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=evidence.results,
    stage=stage.contests,
    pooling=Pooling("contest", 10, stage.measure),
    illustrate=stage.illustrate,
    deeper=evidence.deeper,
)
