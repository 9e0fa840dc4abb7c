"""The server's queues. Each does one piece of work at a time, which bounds the memory in use.

Work that has a turn may also wait in a queue listed below its own, but never in one above.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager

from pages.ui.server.fair_queue import FairQueue
from pig_core import Rules
from pig_core.cache import Work, around_costly
from pig_core.exact.expected_value import winning_score
from pig_core.exact.length import turns_alone
from pig_core.exact.solving import are_rounds_quick

USUAL_GOAL, USUAL_RISK = 120, 0.4  # beyond either, an exact answer can take seconds
TINY_GOAL = 10  # is quick at any risk
USUAL_WITH_WIPES = 80  # a winning score in rounds, which then need every pair of scores
USUAL_TURNS = 50  # for one player to reach the goal with an invented die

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


def _is_slow(rules: Rules) -> bool:
    """Whether an exact answer under these rules can take seconds."""
    odds = rules.odds
    if rules.rounds:
        usual = USUAL_WITH_WIPES if odds.wipe else USUAL_GOAL
        return winning_score(rules) > usual or not are_rounds_quick(rules)
    if rules.goal > (USUAL_GOAL if odds.risk <= USUAL_RISK else TINY_GOAL):
        return True
    if rules.last_turn and odds.balance > USUAL_GOAL:  # the starter rolls on far past the goal
        return True
    return bool(rules.faces) and turns_alone(rules) > USUAL_TURNS


def _queue_for(work: Work, rules: Rules) -> FairQueue:
    """The queue for this work. A simulation under slow rules may need them solved first."""
    if _is_slow(rules):
        return SLOW_RULES
    return SIMULATIONS if work == "simulation" else USUAL_RULES
