"""How many games until you are sure: small samples mislead, and intervals narrow slowly."""

from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.kit.needs import WHOLE_GAMES
from pages.lessons.samples import evidence, stage, wording

LESSON = Lesson(
    slug="samples",
    title="How many games",
    icon="🔍",
    teaser="Can ten games tell you who is better?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.contests,
        results=evidence.results,
        goal=stage.goal,
        pooling=Pooling("contest", 10, stage.measure),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        resets=stage.settings,
    ),
    needs=WHOLE_GAMES,
)
