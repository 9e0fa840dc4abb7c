"""The risk: the chance of pigging out never changes, however the dice have fallen."""

from pages.lessons.kit.lesson import Lesson
from pages.lessons.risk import stage, wording

LESSON = Lesson(
    slug="risk",
    title="The risk",
    icon="⚡",
    teaser="Can a pig out ever be due?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=stage.results,
    experiment=stage.experiment,
    evidence=stage.evidence,
    follows=lambda work: work.trials,
)
