"""A stage's goal: something to achieve, in a few parts that are shown one at a time."""

from collections.abc import Sequence
from typing import NamedTuple


class GoalPart(NamedTuple):
    """One thing to achieve. Its words should fit a phone's line: about 36 characters."""

    words: str
    done: int  # so far. True and False will do, if one is needed
    needed: int = 1
    in_class: bool = False  # a led class does it too, so it must need no more than one trial
    is_experiment: bool = False  # alone, it counts as having done the lesson's experiment

    @property
    def is_achieved(self) -> bool:
        return self.done >= self.needed


Goal = Sequence[GoalPart]


def is_achieved(goal: Goal) -> bool:
    return all(part.is_achieved for part in goal)


def next_part(goal: Goal) -> GoalPart | None:
    """The first part that is left."""
    return next((part for part in goal if not part.is_achieved), None)


def to_data(goal: Goal) -> dict[str, object] | None:
    """What `goal.js` draws: a tick for each part, and a meter for the first that is left."""
    if not goal:
        return None
    ticks = [bool(part.is_achieved) for part in goal]
    if (part := next_part(goal)) is None:
        return {"ticks": ticks, "label": "Goal reached!", "words": "", "count": "", "share": 1}
    return {
        "ticks": ticks,
        "label": "Goal:",
        "words": part.words,
        "count": f"{part.done:,} of {part.needed:,}" if part.needed > 1 else "",
        "share": float(part.done / part.needed),
    }
