"""Step 4: make the game fair, with a meter to follow, and explain why it is."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from pages.invent import work
from pages.invent.study import meter
from pages.ui import markup
from pages.ui.components import stage, text_box
from pages.ui.components.stage import Stage
from pages.ui.components.stage.goal import GoalPart
from pages.ui.shell.fragments import fragment
from pages.ui.state.attempts import MAX_EXPLANATION
from pig_core import Rules, words
from pig_core.invention import explanation, fixes
from pig_core.invention.answers import Answers
from pig_core.invention.fairness import MEANING, fairness
from pig_core.invention.fixes import KINDS, Fix

HEAD_START = "A head start is points that the second player begins with."
TOO_SMALL = "That head start hardly moves the needle. Try a much bigger one."
NO_HEAD_START = "With numbers this big, a head start is too much to work out for this ending."


class Progress(NamedTuple):
    """How far the step has got, which decides what is drawn under the meter."""

    has_tried_all: bool
    is_enough: bool  # the game as it stands
    is_fair: bool


def _progress() -> Progress:
    tried, rules = work.fixes_tried().get(), work.finished()
    now = next((fix for fix in tried if fix.rules == rules), Fix(rules, None))
    return Progress(fixes.kinds_tried(tried) == len(KINDS), now.is_enough, now.is_fair)


def is_done() -> bool:
    progress = _progress()
    is_explained = explanation.has_own_words(work.explanation().get())
    return progress.has_tried_all and progress.is_enough and is_explained


def show() -> None:
    _fix(is_done())


@fragment()
def _fix(was_done: bool) -> None:
    rules, before = work.finished(), work.fixes_tried().get()
    if (tried := fixes.with_fix(before, rules, work.made())) != before:
        work.fixes_tried().set(tried)
    if is_done() != was_done:
        st.rerun()
    progress = _progress()
    stage.show("invention-meter", _stage(rules, tried, progress))
    meter.solve_ahead(rules, tried)
    with st.container(key="slot-explanation"):
        _explain(progress)
    with st.container(key="slot-overshoot"):
        if found := fixes.overshoot(tried):
            markup.show("invent/study/macros:overshoot", found=found)
    columns = {
        name: [fix for fix in tried if fix.rules.ending.kind == kind]
        for kind, name in meter.ENDINGS.items()
    }
    markup.show("invent/study/macros:record", columns=columns, now=rules, fair=MEANING)


def _stage(rules: Rules, tried: Sequence[Fix], progress: Progress) -> Stage:
    refusal = Answers(rules).refusal
    # Until every ending has been tried, nothing says which of them can be made fair.
    may_tell = progress.has_tried_all and not refusal
    best = fixes.nearest(rules, work.made(), tried) if may_tell else None
    aim = "to Fair" if not best or fairness(best).is_fair else "as near as you can"
    goal = [
        GoalPart("Try all three endings", fixes.kinds_tried(tried), len(KINDS)),
        GoalPart(f"Get the needle {aim}", progress.is_enough),
        GoalPart("Explain it, in the box below", is_done()),
    ]
    advice = _advice(rules, best, progress) if best and not progress.is_fair else ""
    controls = meter.controls(rules, tried)
    if meter.SLIDER in controls:
        advice = advice or (TOO_SMALL if fixes.hardly_helps(rules) else HEAD_START)
    else:
        advice = f"{NO_HEAD_START} {advice}".strip()
    note = refusal or f"{words.how_to_win(rules)} {advice}"
    task = "It was fair already. Can you keep it so?" if _was_fair() else "Make it fair."
    return Stage(task, meter.picture(rules), controls, note=note, goal=goal)


def _advice(rules: Rules, best: Rules, progress: Progress) -> str:
    """What to do about an unfair game, if it is not just to find a fair head start."""
    if progress.is_enough:
        return "For a game of this length, this is as near as it gets. That is good enough!"
    if best.ending == rules.ending:
        return "" if fairness(best).is_fair else "No head start makes it quite fair."
    ending = f"“{meter.ENDINGS[best.ending.kind]}”, with a goal of {best.goal}"
    other = words.plural(best.rounds, "round") if best.rounds else ending
    if not fairness(best).is_fair:
        return f"At this length, no ending is fair. The nearest is {other}."
    return f"No head start can make this ending fair. Try {other}."


def _was_fair() -> bool:
    return fairness(work.made()).is_fair


def _explain(progress: Progress) -> None:
    is_nearly = progress.is_enough and not progress.is_fair
    ask = "**Why is your game fair now?** Say what you changed, and why it works."
    if is_nearly:
        ask = "**Why is your game not quite fair?** Say what you tried, and why it helps."
    elif not progress.is_fair:
        ask = "**How can you make it fair?** Just now it is not. Say what you try, and why."
    elif _was_fair():
        ask = "**Why is your game fair?** Say what the other endings did to it, and why."
    text_box.stored(
        work.explanation(),
        f"{ask} Give the starter's chance before and after.",
        lines=3,
        most=MAX_EXPLANATION,
        placeholder="In your own words…",
        starters=explanation.NEARLY_FAIR if is_nearly else explanation.FAIR,
        eager=True,
    )
