"""Points are not wins: perfect play, and how far behind it a threshold really is."""

from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.kit.needs import WHOLE_GAMES
from pages.lessons.winning import evidence, stage, wording

LESSON = Lesson(
    slug="winning",
    title="Points are not wins",
    icon="🦉",
    teaser="What does a perfect player know?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.experiment,
        results=evidence.results,
        goal=stage.goal,
        pooling=Pooling("game", 30, stage.measure),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=stage.aim,
        stage_from=2,
    ),
    needs=WHOLE_GAMES,
)
