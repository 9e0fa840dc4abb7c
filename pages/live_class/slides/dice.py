"""The slides for Our dice: the faces that a class has rolled, and how uneven they are."""

from collections.abc import Callable
from functools import partial

import numpy as np
import streamlit as st

from pages.live_class.slides import Slide, samples
from pages.live_class.teacher import Teacher
from pages.our_dice import fairness, intake
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage, dice
from pages.ui.shell import room, waiting
from pages.ui.shell.fragments import fragment
from pig_core import Rules
from pig_core.sheets.rolls import Group, Rolls
from pig_core.studies.fairness import odd_face, unevenness
from pig_core.table.house_rules import with_real_dice
from pig_core.words import listed, plural

BARS = 40


def slides(teacher: Teacher) -> list[Slide]:
    show = partial(_when_rolls_arrive, with_real_dice(teacher.room.plan.rules))
    return [
        Slide("faces", "Our faces", partial(show, _faces), tab="Our faces"),
        Slide("fair", "Could it be luck?", partial(show, _among_fair_classes), tab="Luck?"),
    ]


@fragment(every=2 * room.POLL)
def _when_rolls_arrive(rules: Rules, draw: Callable[[Rules, Rolls], None]) -> None:
    if groups := intake.sent_by_class(rules.sides):
        draw(rules, Rolls(rules.sides, groups))
    else:
        markup.show("live_class/slides/macros:send_rolls")


def _faces(rules: Rules, rolls: Rolls) -> None:
    counts = list(rolls.counts.values())
    odd = waiting.remembered("odd-face", counts, partial(odd_face, counts, fairness.SEED))
    faces, finding = fairness.faces_followed(rules, odd), fairness.about_faces(rules, rolls, odd)
    markup.show("live_class/slides/macros:point", text=finding)
    data = {"counts": counts, "dice": [dice.die(rules, one, one in faces) for one in rolls.counts]}
    task = f"{plural(len(rolls.groups), 'group')} sent {plural(sum(counts), 'real roll')}."
    main, beside = st.columns(samples.COLUMNS)
    with main:
        stage.show("faces", Stage(task, Picture("scenes/faces", data, task, under="live_class")))

    def share(group: Group) -> float:
        return sum(group.counts.get(face, 0) for face in faces) / group.size

    shares = [(share(group), True) for group in rolls.groups.values()]
    title = f"How often a {listed(faces, 'or')}"
    with beside:
        samples.show(title, shares, share(rolls.together), len(faces) / rolls.sides, who="group")


def _among_fair_classes(_rules: Rules, rolls: Rolls) -> None:
    counts = list(rolls.counts.values())
    test = waiting.remembered("unevenness", counts, partial(unevenness, counts, fairness.SEED))
    odd = waiting.remembered("odd-face", counts, partial(odd_face, counts, fairness.SEED))
    finding = fairness.about_unevenness(rolls, test, odd)
    markup.show("live_class/slides/macros:point", text=finding)
    heights = np.histogram(test.fair, BARS, (0, test.largest))[0].tolist()
    data = {"heights": heights, "ours": test.ours / test.largest}
    picture = Picture(
        "scenes/unevenness", data, "Our class, among simulated fair ones.", (330, 400), "live_class"
    )
    stage.show("unevenness-test", Stage("How often would a fair die look this uneven?", picture))
