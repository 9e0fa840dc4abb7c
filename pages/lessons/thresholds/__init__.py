"""Which threshold wins: whole games, where the best scorer need not be the best winner."""

from pages.lessons.kit.lesson import Lesson
from pages.lessons.kit.work import DICE
from pages.lessons.thresholds import stage, wording
from pages.lessons.thresholds.match_up import GAMES_FOR_A_SPREAD, MatchUp

LESSON = Lesson(
    slug="thresholds",
    title="Which threshold wins",
    icon="🏁",
    teaser="Slide, and watch your win rate change.",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=stage.results,
    experiment=stage.experiment,
    evidence=stage.evidence,
    trial_steps=DICE._replace(
        opening=GAMES_FOR_A_SPREAD
    ),  # so that the slider has something to show
    follows=lambda work: MatchUp(work).start.get(),
)
