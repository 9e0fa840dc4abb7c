"""The server's queues. Each does one piece of work at a time, which bounds the memory in use.

Work that has a turn may also wait in a queue listed below its own, but never in one above.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager

from pages.ui.server.fair_queue import FairQueue
from pig_core import Rules
from pig_core.cache import Work, around_costly

USUAL_GOAL, USUAL_RISK = 120, 0.4  # beyond either, an exact answer can take seconds
TINY_GOAL = 10  # is quick at any risk

LARGE_SHEETS = FairQueue()
ROUND_ROBINS = {"own": FairQueue(), "class": FairQueue()}  # a teacher's waits for no student's
SIMULATIONS = FairQueue()
USUAL_RULES, SLOW_RULES = FairQueue(), FairQueue()  # apart, so that slow rules delay nobody else


def queue_costly_work(visitor: str, stop_if_unwanted: Callable[[], object]) -> None:
    """Make the engine's costly work in this thread wait for this visitor's turn.

    `stop_if_unwanted` is called before each calculation and while it waits, and may raise.
    """

    def turn(work: Work, rules: Rules) -> AbstractContextManager[None]:
        stop_if_unwanted()
        return _queue_for(work, rules).turn(visitor, stop_if_unwanted)

    around_costly.set(turn)


def _queue_for(work: Work, rules: Rules) -> FairQueue:
    """The queue for this work. A simulation under slow rules may need them solved first."""
    if rules.goal > (USUAL_GOAL if rules.odds.risk <= USUAL_RISK else TINY_GOAL):
        return SLOW_RULES
    return SIMULATIONS if work == "simulation" else USUAL_RULES
