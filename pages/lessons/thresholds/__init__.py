"""Which threshold wins: whole games, where the best scorer need not be the best winner."""

from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.kit.needs import WHOLE_GAMES
from pages.lessons.thresholds import bumps, evidence, stage, wording
from pages.lessons.thresholds.match_up import MatchUp

LESSON = Lesson(
    slug="thresholds",
    title="Which threshold wins",
    icon="🏁",
    teaser="Where should you hold, to win the race?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.games,
        results=evidence.results,
        goal=stage.goal,
        pooling=Pooling("game", 30, stage.measure),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=bumps.stage,
        depends_on=lambda work: MatchUp(work).start.get(),
    ),
    needs=WHOLE_GAMES,
)
