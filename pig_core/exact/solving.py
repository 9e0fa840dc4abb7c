"""Perfect play under any ending: the method that fits, its limits, and a cache of its results."""

from dataclasses import replace
from functools import lru_cache
from sys import getsizeof

from pig_core.cache import costly
from pig_core.errors import TooLargeError
from pig_core.exact import last_turn, rounds
from pig_core.exact.length import turns_alone
from pig_core.exact.perfect import PerfectPlay
from pig_core.exact.race import PerfectRace
from pig_core.rules import Rules, require_solvable
from pig_core.strategies import Situation
from pig_core.words import listed

SOLVED_BYTES = 150_000_000  # kept: a class of invented games, at one or two megabytes each
ROUND_GOALS = (100, 50, 30, 20, 10)  # to suggest
MOST_TURNS = 100  # that one player may need on average, with an invented die or a last turn


def problem_for(situation: Situation) -> tuple[Rules, rounds.Size | None]:
    """The rules to solve, and for rounds the size of the tables, to know about this situation."""
    rules = situation.rules
    size = rounds.size_for(situation) if rules.rounds else None
    return replace(rules, head_start=0) if rules.head_start else rules, size


@lru_cache(256)
def why_too_large(rules: Rules, size: rounds.Size | None) -> str:
    """The reason that this is too much to solve, with what to change. Empty if it is not."""
    if size:
        if rounds.work(rules, size) <= rounds.MOST_WORK:
            return ""
        if rounds.work(rules, rounds.size_for(Situation.start(rules))) <= rounds.MOST_WORK:
            return "With these scores or this head start, there are too many positions to solve."
        fewer = ["fewer rounds"] * (rules.rounds != 1) + ["no wipes"] * bool(rules.odds.wipe)
        changes = listed([*fewer, "smaller numbers", "more pig outs"], "or")
        return f"This game has too many possible scores to solve. Try {changes}."
    try:
        require_solvable(rules)
    except TooLargeError as error:
        return str(error)
    if (rules.faces or rules.last_turn) and turns_alone(rules) > MOST_TURNS:
        losing = "pig outs and wipes" if rules.odds.wipe else "pig outs"
        return (
            f"This game is too long to solve: a player needs over {MOST_TURNS} turns to reach "
            f"{rules.goal}. Try {_lower_goal(rules)}, bigger numbers or fewer {losing}."
        )
    if rules.last_turn and last_turn.work(rules) > last_turn.MOST_WORK:
        return (
            "The starter could roll on too far past the goal to solve this with a last turn. "
            "Try smaller numbers or more pig outs."
        )
    return ""


def _lower_goal(rules: Rules) -> str:
    """The highest round goal that is not too long to reach, in words."""
    lower = (rules.with_ending(goal) for goal in ROUND_GOALS if goal < rules.goal)
    found = next((one for one in lower if turns_alone(one) <= MOST_TURNS), None)
    return f"a goal of {found.goal}" if found else "a lower goal"


def perfect_play(situation: Situation) -> PerfectPlay:
    """Tables that are exact in this situation."""
    if reason := why_too_large(*(problem := problem_for(situation))):
        raise TooLargeError(reason)
    return solve_problem(*problem)


@costly("exact", SOLVED_BYTES, getsizeof)
def solve_problem(rules: Rules, size: rounds.Size | None) -> PerfectPlay:
    if size:
        return rounds.PerfectRounds(rules, size)
    return last_turn.PerfectLastTurn(rules) if rules.last_turn else PerfectRace(rules)


def are_rounds_quick(rules: Rules) -> bool:
    """Whether the tables for a game of rounds take about half a second, or less."""
    return rounds.work(rules, rounds.size_for(Situation.start(rules))) <= rounds.QUICK
