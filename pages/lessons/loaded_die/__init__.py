"""The loaded die: a p-value, false alarms and misses, and the power of a test."""

from pages.lessons.kit.lesson import Experiment, Lesson, Pooling, Reveal, Secret
from pages.lessons.kit.needs import ONE_DIE
from pages.lessons.kit.work import DICE
from pages.lessons.loaded_die import cases, evidence, fooled, stage, wording

LESSON = Lesson(
    slug="loaded-die",
    title="The loaded die",
    icon="🕵️",
    teaser="Can you catch a cheat?",
    teaching=wording.TEACHING,
    wording=wording.for_rules,
    experiment=Experiment(
        stage=stage.experiment,
        results=evidence.results,
        goal=stage.goal,
        pooling=Pooling("pair", 100, cases.measure),
        secret=Secret(
            "own die",
            ("Your own die", "Who was fooled?", "Many cases"),
            fooled.has_decided,
            fooled.verdicts,
            fooled.stage,
        ),
        trial_steps=DICE.up_to(10_000),
    ),
    reveal=Reveal(
        illustrate=stage.illustrate,
        deeper=evidence.deeper,
        stage=stage.power,
        stage_from=3,
        resets=lambda work: [cases.length(work)],
    ),
    needs=ONE_DIE,
)
