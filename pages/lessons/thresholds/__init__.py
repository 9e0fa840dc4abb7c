"""Which threshold wins: whole games, where the best scorer need not be the best winner."""

from pages.lessons.kit.lesson import Lesson, Pooling
from pages.lessons.thresholds import evidence, stage, wording
from pages.lessons.thresholds.match_up import MatchUp

LESSON = Lesson(
    slug="thresholds",
    title="Which threshold wins",
    icon="🏁",
    teaser="Where should you hold, to win the race?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    results=evidence.results,
    stage=stage.race,
    pooling=Pooling("game", 30, stage.measure),
    illustrate=stage.illustrate,
    chart=evidence.bumps,
    deeper=evidence.deeper,
    follows=lambda work: MatchUp(work).start.get(),
)
