"""The whole class's trials on the lesson's own stage, with each student's sample beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import streamlit as st

from pages.lessons.kit import pace
from pages.lessons.kit.lesson import Pooling
from pages.lessons.kit.work import Trials, Work
from pages.live_class.slides import samples
from pages.live_class.slides.class_lesson import ClassLesson
from pages.ui import markup
from pages.ui.components import stage
from pages.ui.components.stage import Stage
from pages.ui.components.stage.controls import StageButton
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pig_core.studies.pooling import Pool
from pig_core.words import plural

SHORTCUTS = "RTH"  # for one trial, ten and a hundred


def show(taught: ClassLesson) -> None:
    if taught.lesson.experiment.pooling:
        _pooled(taught, taught.lesson.experiment.pooling)
    else:
        _unpooled(taught)


@fragment()
def _unpooled(taught: ClassLesson) -> None:
    work = taught.work
    stage.show(work.attempt.item_name("stage"), _stage(taught, work))


@fragment(every=room.POLL)
def _pooled(taught: ClassLesson, pooling: Pooling) -> None:
    own, quota = taught.work, pace.quota(taught.lesson, taught.plan)
    runs = _students_runs(taught, quota)
    by_seed = {
        one.seed: one.count for one in sorted([*runs, own.trials], key=lambda one: one.count)
    }
    work = own.with_pool(_grown_pool(own, by_seed))
    main, beside = st.columns(samples.COLUMNS)
    with main:
        shown = _stage(taught, work)
        note = "" if shown.shows_trials else shown.note  # one on trials speaks of a student's own
        stage.show(work.attempt.item_name("stage"), replace(shown, note=note))
    with beside:
        _show_samples(work, pooling, runs, quota)
    finished = {f"done {plural(quota, pooling.trial)}": sum(one.count == quota for one in runs)}
    if not taught.plan.revealed:
        markup.show("live_class/slides/macros:progress", counts=finished, size=taught.size())


def _students_runs(taught: ClassLesson, quota: int) -> list[Trials]:
    """Each student's first `quota` trials, so that nobody can swamp the rest."""
    experiments = (entry.experiment.experiments for entry in taught.entries() if entry.experiment)
    led = (one.trials for some in experiments for one in some)
    return [Trials(one.seed, min(one.count, quota)) for one in led if one.count]


def _grown_pool(work: Work, runs: Mapping[int, int]) -> Pool:
    """The last pool drawn, with new trials at its end so that the stage plays just those."""
    name, pool = st.session_state.get("pool", ("", Pool()))
    before: Pool = pool if name == work.dice.name else Pool()
    if before.runs != Pool.of(runs).runs:
        before = before.grown_to(runs)
    st.session_state.pool = (work.dice.name, before)
    return before


def _stage(taught: ClassLesson, work: Work) -> Stage:
    """The lesson's own stage, with a key for each button that adds trials."""
    shown = taught.lesson.experiment.stage(work)
    keys, controls = iter(SHORTCUTS), dict(shown.controls)
    for name, control in controls.items():
        if isinstance(control, StageButton) and name.startswith("add-"):
            controls[name] = control._replace(shortcut=next(keys, ""))
    return replace(shown, controls=controls)


def _show_samples(work: Work, pooling: Pooling, runs: Sequence[Trials], quota: int) -> None:
    measure = pooling.measure(work)
    each = [(measure.outcomes(one.count, one.seed), one.count == quota) for one in runs]
    everything = Pool.of(work.pool.runs).outcomes(measure.outcomes)
    samples.show(
        measure.name,
        [(float(outcomes.mean()), finished) for outcomes, finished in each if len(outcomes)],
        pooled=float(everything.mean()) if len(everything) else None,
        exact=measure.exact() if work.revealed else None,
        is_share=measure.is_share,
    )
