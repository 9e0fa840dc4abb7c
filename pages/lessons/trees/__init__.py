"""Trees: multiplying along a path and adding across paths, for a die and then for a bag."""

from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal
from pages.lessons.kit.needs import ONE_DIE
from pages.lessons.trees import evidence, stage, wording

LESSON = Lesson(
    slug="trees",
    title="Trees",
    icon="🌳",
    teaser="Which way will the pigs go?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.die,
        results=evidence.results,
        goal=stage.die_goal,
        pooling=Pooling("pig", 30, evidence.measure),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=stage.bag,
        is_tried=stage.has_tried_the_bag,
        stage_from=3,
    ),
    needs=ONE_DIE,
)
