"""The stage on which a student fills in a tree, one blank at a time."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import msgspec

from pages.lessons.kit.work import Work
from pages.lessons.trees import blanks, labels, pouring
from pages.lessons.trees.blanks import Blank
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import StageButton
from pages.ui.components.stage.goal import GoalPart
from pages.ui.state.items import StoredItem
from pig_core.studies.trees import BRANCHES, ENDS, Tree


@dataclass(frozen=True)
class Filling:
    """How far a student has got with a tree."""

    filled: Annotated[int, msgspec.Meta(ge=0)] = 0  # blanks
    mistake: int | None = None  # the place of the wrong offer last chosen for the next one


def _saved(work: Work, tree: Tree) -> StoredItem[Filling]:
    return work.item("bag-filled" if tree.is_bag else "filled", Filling, Filling())


def goal(work: Work, tree: Tree) -> GoalPart:
    words = "Fill in the bag's tree" if tree.is_bag else "Fill in the tree"
    return GoalPart(words, _saved(work, tree).get().filled, len(blanks.of_tree(tree)), True)


def stage(work: Work, tree: Tree) -> Stage:
    saved, every = _saved(work, tree), blanks.of_tree(tree)
    filling = saved.get()
    done, to_do = every[: filling.filled], every[filling.filled :]
    reply = done[-1].right.reply if done else "Tap the fraction that goes in the pink blank."
    if not to_do:
        task = "✓ Your tree is full. You multiplied along each path, and added across them."
        again = {"again": StageButton("Fill it in again", saved.forget, "small")}
        return Stage(task, _picture(tree, done, None, reply), again, note=reply)
    blank = to_do[0]
    offers = dict(enumerate(blank.offers))

    def choose(place: int) -> None:
        if saved.get().filled == len(done):  # or it is a second press, meant for this blank too
            is_right = offers[place] == blank.right
            saved.set(Filling(len(done) + 1) if is_right else Filling(len(done), place))

    if filling.mistake in offers:
        reply = "✗ Not {}. {}".format(*offers[filling.mistake])
    elif done:
        reply = f"✓ {reply}"
    controls = {
        f"offer-{place}": StageButton(str(offer.chance), partial(choose, place), once=True)
        for place, offer in offers.items()
    }
    return Stage(blank.ask, _picture(tree, done, blank, reply), controls, note=reply)


def _picture(tree: Tree, done: list[Blank], asked: Blank | None, reply: str) -> Picture:
    branches = [blanks.GIVEN, *(one.branch for one in done if one.branch)]
    ends = [one.ends[0] for one in done if len(one.ends) == 1]
    lit, line = asked.ends if asked else (), ""
    if not asked or len(lit) > 1:
        event = lit or done[-1].ends
        line = f"{labels.event_name(tree, event)}: {'?' if asked else labels.added(tree, event)}"
    elif ends:
        line = f"Where {tree.outcomes} pigs go, on average"
    data = {
        **pouring.outline(tree),
        "branches": [
            path in branches
            and {"text": str(tree.branch(path)), "share": float(tree.chance(path).value)}
            for path in BRANCHES
        ],
        "ends": [
            end in ends
            and {
                "product": labels.multiplied(tree, end),
                "text": str(tree.chance(end)),
                "pigs": tree.chance(end).ways,
            }
            for end in ENDS
        ],
        "most": max(tree.chance(end).ways for end in ENDS),
        "asked": {
            "branch": BRANCHES.index(asked.branch) if asked and asked.branch else None,
            "ends": [ENDS.index(end) for end in lit],
        },
        "line": line,
    }
    return Picture("trees/fill", data, _says(tree, asked, reply), pouring.HEIGHTS)


def _says(tree: Tree, asked: Blank | None, reply: str) -> str:
    """The reply, the next question, and the part of the tree that answers it."""
    if not asked:
        return f"{reply} The tree is full."
    if asked.branch:
        taken = tree.is_bag and len(asked.branch) > 1
        start = f"The bag began with {tree.rules.sides} tiles, and the first was not put back."
        facts = start if taken else f"One of the {tree.rules.sides} is not safe."
    elif len(asked.ends) == 1:
        facts = "Its branches are {} and {}.".format(*tree.along(asked.ends[0]))
    else:
        facts = " ".join(f"{labels.path_name(tree, end)}: {tree.chance(end)}." for end in ENDS)
    return f"{reply} {asked.ask} {facts}"
