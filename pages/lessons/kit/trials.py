"""An experiment on the stage: the buttons that add trials, and the reel that shows the new ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from pages.lessons.kit.work import MOST_POOLED, Work
from pages.ui.components.stage.controls import Look, StageButton
from pages.ui.components.stage.reel import Reel, make_reel
from pages.ui.state.settings import new_seed
from pig_core.turns import Ints


def _start_reel_at(work: Work, count: int) -> None:
    """Start the next reel at `count`, or lower if another press that came with it asked."""
    key = f"pressed-{work.dice.name}"
    st.session_state[key] = min(count, st.session_state.get(key, count))


def buttons(work: Work, noun: str, most: int | None = None) -> dict[str, StageButton]:
    """The buttons that add and clear trials. `most` lowers the limit, for slow trials."""
    dice, count, (steps, limit, uses_dice) = work.dice, work.trials.count, work.trial_steps

    allowed = limit if most is None else min(most, limit)

    def add(more: int) -> None:
        before = own.count if (own := dice.get()) else 0
        if not work.pacing.pool:
            _start_reel_at(work, before)
        work.add_trials(max(min(more, allowed - before), 0))

    def fresh() -> None:
        if own := dice.get():
            _start_reel_at(work, 0)
            dice.set(replace(own, seed=new_seed()))

    own = 0 if work.shows_example else count
    suggested = next((step for step in steps if own < step), None)
    row = {
        f"add-{step}": StageButton(
            f"+1 {noun}" if step == 1 else f"+{step:,}",
            partial(add, step),
            "primary" if step == suggested else "",
            enabled=own < allowed,
            adds=step,
        )
        for step in steps
    }
    if work.pacing.pool:
        return row | {"clear": StageButton("Clear mine", work.clear, "small", own > 0)}
    is_set = work.is_led and limit <= MOST_POOLED and uses_dice  # the teacher has named a number
    look: Look = "small" if not is_set else "" if suggested or own == allowed else "primary"
    row["all"] = StageButton(
        f"All {allowed:,}", partial(add, allowed), look, own < allowed, allowed - own
    )
    if uses_dice and work.is_led:  # rolling again until the result pleases would bias the pool
        return row
    if uses_dice:
        row["fresh"] = StageButton("Fresh dice", fresh, "small", enabled=own > 0)
    return row | {"clear": StageButton("Clear", work.clear, "small", count > 0)}


def piles(outcomes: Ints) -> tuple[int, list[int]]:
    """A tally: the lowest outcome, and how many trials had each one from there up."""
    lowest = int(outcomes.min()) if len(outcomes) else 0
    return lowest, np.bincount(outcomes - lowest).tolist()


def reel(
    work: Work,
    setting: object,
    tally: Callable[[int], object],
    watch: Callable[[range], Sequence[object]],
    most: int | None = None,
    show_last: bool = True,
) -> Reel:
    """The reel of the trials that the latest presses added. A new `setting` plays none."""
    count = (work.pool if most is None else work.pool.capped(most)).count
    run, state = f"{'class' if work.pacing.pool else work.trials.seed}, {setting}", st.session_state
    now = (work.dice.name, run, count)
    if (since := state.pop(f"pressed-{work.dice.name}", None)) is None:
        # A page can be drawn twice for one press, and a browser may see only the second.
        before, since = state.get("filmed", ((), count))
        if before != now:  # a class's pool grows with no press here
            since = before[-1] if work.pacing.pool and before[:-1] == now[:-1] else count
    state["filmed"] = (now, since)
    return make_reel(run, min(since, count), count, tally, watch, show_last)
