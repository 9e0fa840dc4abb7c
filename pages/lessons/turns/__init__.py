"""What a turn is worth: its spread, its mean, and where gain and risk balance."""

from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.turns import evidence, stage, variance, wording

LESSON = Lesson(
    slug="turns",
    title="What a turn is worth",
    icon="💰",
    teaser="When should you stop rolling?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.turns,
        results=evidence.results,
        goal=stage.goal,
        pooling=Pooling("turn", 30, stage.measure),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=stage.see_saw,
        chart=evidence.show_averages,
        depends_on=variance.depends_on,
    ),
)
