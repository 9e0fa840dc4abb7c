"""Steps 2 to 4 of an invention: predict and calculate, watch it played, and make it fair."""

from pages.invent import work
from pages.invent.study import fixing, predicting, watching
from pages.invent.study.fixing import show as make_fair
from pages.invent.study.predicting import show as predict
from pages.invent.study.watching import show as watch
from pages.invent.study.watching import simulated

__all__ = ["is_done", "make_fair", "predict", "simulated", "watch"]

_STEPS = {work.PREDICT: predicting, work.WATCH: watching, work.MAKE_FAIR: fixing}


def is_done(step: int) -> bool:
    """Whether one of these steps is finished. It reads saved work, and solves nothing."""
    return bool(_STEPS[step].is_done())
