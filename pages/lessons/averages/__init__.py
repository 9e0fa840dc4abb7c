"""Averages: the means of lumpy turns pile up into a bell, and 95% intervals sometimes miss."""

from pages.lessons.averages import evidence, stage, wording
from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.kit.work import DICE

LESSON = Lesson(
    slug="averages",
    title="Averages",
    icon="⚖️",
    teaser="What shape do the means of many turns make?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.means,
        results=evidence.results,
        goal=stage.goal,
        pooling=Pooling("sample", 100, stage.measure),
        trial_steps=DICE.up_to(10_000),  # samples, of 100 turns each
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=stage.intervals,
        stage_from=4,
        depends_on=lambda work: work.trials.seed,  # the intervals come from the student's own dice
    ),
)
