"""The risk: the chance of pigging out never changes, however the dice have fallen."""

from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.risk import evidence, stage, wording

LESSON = Lesson(
    slug="risk",
    title="The risk",
    icon="⚡",
    teaser="Does a die remember?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.rolls,
        results=evidence.results,
        goal=stage.goal,
        pooling=Pooling("roll", 30, stage.measure),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=stage.crowd,
        stage_from=3,
        chart=evidence.show_survival,
    ),
)
