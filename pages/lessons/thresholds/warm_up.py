"""The stage's first screen: one slider and one win rate, against a friend who is easy to beat."""

from functools import lru_cache, partial

from pages.lessons.kit.work import GoalRecord, Work
from pages.ui.components.stage import Picture, Stage
from pages.ui.components.stage.controls import Control, Slider, StageButton
from pages.ui.components.stage.goal import Goal, GoalPart
from pages.ui.state.items import StoredItem
from pig_core.studies.targets import EasyOpponent, easy_opponent

HEIGHTS = (350, 370)  # of both screens' pictures, so that the slider stays where it is

friend_for = lru_cache(32)(easy_opponent)


def _slider(work: Work, friend: EasyOpponent) -> StoredItem[int]:
    return work.number("warm-up", work.rules.goal, friend.threshold)


def _left(work: Work) -> StoredItem[bool]:
    return work.item("warmed-up", bool, False)


def is_over(work: Work) -> bool:
    """Whether the student has gone on to the next friend. A class's pool has no warm-up."""
    return bool(work.pacing.pool or _left(work).get() or work.dice.get())


def _is_won(work: Work, friend: EasyOpponent) -> bool:
    was_won = 0 in (work.goal_record.get() or GoalRecord()).parts
    return was_won or friend.wins[_slider(work, friend).get()] >= friend.target


def goal(work: Work) -> Goal:
    """The first part of the lesson's goal, if these rules have a warm-up."""
    if not (friend := friend_for(work.rules)):
        return []
    done = is_over(work) or _is_won(work, friend)
    return [GoalPart(f"Warm up. Win {friend.target} games in 100", done, in_class=True)]


def stage(work: Work, friend: EasyOpponent) -> Stage:
    hold = _slider(work, friend)
    controls: dict[str, Control] = {
        "warm-up": Slider("Hold at", list(friend.wins), hold.get(), hold.set)
    }
    task = f"First, a friend who holds at {friend.threshold}. Drag to beat them!"
    if _is_won(work, friend) and not work.revealed:
        task = "You beat them by a lot! Ready for a harder friend?"
        onward = partial(_left(work).set, True)
        controls["next"] = StageButton("Next friend", onward, "primary", once=True)
    data = {"theirs": friend.threshold, "wins": friend.wins, "target": friend.target}
    says = f"Holding at {hold.get()} wins about {friend.wins[hold.get()]} games in 100."
    return Stage(task, Picture("thresholds/warm_up", data, says, HEIGHTS), controls)
