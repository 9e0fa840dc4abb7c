"""Trials as a stage plays them: frames of counts, and the dice of only the few that are watched."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

MOST_WATCHED = 20  # more trials than this at once are poured
POUR_FRAMES = 45


class ReelFrame(NamedTuple):
    """The state of the picture after some trials."""

    trials: int
    tally: object  # what the picture counts, after this many trials
    trial: object = None  # the last of them, if it is watched


class Reel(NamedTuple):
    """An animation of new trials."""

    run: str  # names the experiment. The frames of one run follow on from each other
    frames: list[ReelFrame]  # the first is where to start from, and the last is the present
    poured: bool
    autoplay: bool = False  # it plays as soon as its stage appears, and hurries no watched trial


def make_reel(
    run: str,
    since: int,
    count: int,
    tally: Callable[[int], object],
    watch: Callable[[range], Sequence[object]] | None = None,
    show_last: bool = True,
) -> Reel:
    """The reel from `since` trials to `count`.

    `show_last` puts the last trial in the picture even when none are new.
    """
    new = count - since
    if poured := new > MOST_WATCHED:
        counts = sorted({since + new * step // POUR_FRAMES for step in range(POUR_FRAMES + 1)})
    else:
        counts = list(range(since, count + 1))
    watched = range(count if poured else since, count)
    if not watched and (show_last or poured) and count:
        watched = range(count - 1, count)
    trials = dict(zip(watched, watch(watched), strict=True)) if watch and watched else {}
    return Reel(run, [ReelFrame(n, tally(n), trials.get(n - 1)) for n in counts], poured)
