"""The lesson's two stages, for a die and for a bag. On each, pigs go down a tree to fill in."""

from dataclasses import replace

from pages.lessons.kit.work import DiceKey, Work
from pages.lessons.trees import filling, pouring
from pages.ui.components.stage import Stage
from pages.ui.components.stage.controls import Menu
from pages.ui.components.stage.goal import GoalPart
from pages.ui.state.items import StoredItem
from pig_core.studies.trees import ENDS, EXACTLY_ONE, MOST_FROM_A_BAG, Path, Tree

VIEWS = {"pigs": "Send pigs", "fill": "Fill it in"}
LIT: dict[int, list[Path]] = {0: [], 1: EXACTLY_ONE[-1:], 2: EXACTLY_ONE}  # by the answer's step
FROM_THE_BAG = 100  # pigs, after which an empty pen is worth a question


def _view(work: Work, tree: Tree) -> StoredItem[str]:
    return work.one_of("bag-view" if tree.is_bag else "view", list(VIEWS))


def _step(work: Work) -> StoredItem[int]:
    """The step of the answer that the projector is showing."""
    return work.one_of("step", list(LIT))


def _with_tabs(shown: Stage, view: StoredItem[str], is_time_to_fill: bool) -> Stage:
    suggested = "fill" if is_time_to_fill and view.get() != "fill" else None
    tabs = Menu("Task", VIEWS, view.get(), view.set, "tabs", suggested)
    return replace(shown, controls={"view": tabs, **shown.controls})


def die_goal(work: Work) -> list[GoalPart]:
    tree = Tree(work.rules)
    pens = pouring.pens(work.pool.outcomes(tree.ends_reached))
    return [
        GoalPart("Watch a pig go down the tree", any(pens), in_class=True),
        GoalPart("Get a pig into every pen", sum(map(bool, pens)), len(ENDS)),
        filling.goal(work, tree),
    ]


def die(work: Work) -> Stage:
    tree = Tree(work.rules)
    view, (watched, penned, filled) = _view(work, tree), die_goal(work.with_answer_hidden())
    if view.get() == "fill":
        shown = filling.stage(work, tree)
    elif work.revealed:
        task = "Multiply along a path. Add across the paths."
        shown = pouring.stage(work, tree, task, True, LIT[_step(work).get()])
    else:
        shown = pouring.stage(work, tree, "Each pig rolls twice. Which pens fill up?", False)
    has_sent = (watched if work.is_led else penned).is_achieved
    return _with_tabs(shown, view, has_sent and not filled.is_achieved)


def _with_the_bag(work: Work) -> Work:
    steps = work.trial_steps.up_to(MOST_FROM_A_BAG)
    return replace(work.with_answer_hidden(), dice_key=DiceKey("bag-trials"), trial_steps=steps)


def has_tried_the_bag(work: Work) -> bool:
    return _with_the_bag(work).trials.count >= FROM_THE_BAG


def bag(work: Work) -> Stage:
    """The bag's stage. Its pigs are an experiment of their own, which no class pools."""
    tree, own = Tree(work.rules, is_bag=True), _with_the_bag(work)
    sent = GoalPart(f"Send {FROM_THE_BAG} pigs", own.trials.count, FROM_THE_BAG)
    view, filled = _view(work, tree), filling.goal(work, tree)
    if view.get() == "fill":
        shown = filling.stage(work, tree)
    else:
        task = "Now each pig takes two tiles from a bag, and keeps them. Which pen stays empty?"
        shown = pouring.stage(own, tree, task, filled.is_achieved)
    shown = replace(shown, goal=[] if work.attempt.projector else [sent, filled], is_aside=True)
    return _with_tabs(shown, view, sent.is_achieved and not filled.is_achieved)


def illustrate(work: Work, number: int) -> None:
    _view(work, Tree(work.rules)).set("pigs")
    _step(work).set(number if number in LIT else 0)
