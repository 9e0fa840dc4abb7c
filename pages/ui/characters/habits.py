"""How each computer plays and why it held, in plain words."""

from pig_core import HoldAt, KeepPace, Optimal, Rules
from pig_core.coach import advice_in
from pig_core.errors import TooLargeError
from pig_core.rule_words.parser import WrittenRule
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.solver import can_solve
from pig_core.strategies import Situation, Strategy
from pig_core.table.opponents import PERFECT, Chase
from pig_core.table.seating import MYSTERY, Seat
from pig_core.words import percent


def habit(rules: Rules, seat: Seat) -> str:
    """How a computer plays, in a sentence or two."""
    usual = _usual_habit(rules, seat)
    if rules.ending.can_tie and not isinstance(seat.strategy_for(rules), Optimal):
        return f"{usual} On its last turn, it never holds while behind."
    return usual


def _usual_habit(rules: Rules, seat: Seat) -> str:
    if seat.player == MYSTERY:
        return "Holds at a secret number. Can you work it out?"
    if seat.player == PERFECT and not can_solve(rules):
        return f"Perfect play is known {where_solved(rules)}, so it copies Fox."
    match seat.strategy_for(rules):
        case HoldAt(threshold):
            return f"Holds at {threshold}."
        case Chase(threshold):
            return f"Holds at {threshold}, or later when it is behind."
        case KeepPace():
            return "Watches the scores, and takes more risk when behind."
        case Optimal():
            return "Perfect: always makes the best move."
        case WrittenRule() as rule:
            return rule.english
    return "Follows a rule of its own."


def where_solved(rules: Rules) -> str:
    """The limit that keeps perfect play from these rules, to follow "known"."""
    return "for smaller games" if rules.has_solvable_goal else f"for goals up to {MAX_EXACT_GOAL}"


def why_it_held(player: str, strategy: Strategy, at: Situation) -> str:
    if at.holding_wins:
        return "I held because that wins the game."
    if player == MYSTERY:
        return f"I had {at.turn_total}, and that was enough for me."
    if had_to_catch_up(at):
        return f"It was my last turn, so I could not stop until I had caught up with {at.opponent}."
    if isinstance(strategy, KeepPace) and at.reach >= at.goal:
        return "I held because I had reached the goal."
    match strategy:
        case HoldAt(threshold):
            return f"I always stop at {threshold} or more, and I had {at.turn_total}."
        case Chase() | KeepPace():
            target = max(strategy.target(at), 1)
            return f"I was {lead_in_words(at)}, so I aimed for {target}. I had {at.turn_total}."
        case Optimal() if chances := hold_and_roll_chances(at):
            hold, roll = chances
            if hold == roll:
                return f"It was very close: holding and rolling both won about {hold} of the time."
            return f"Against perfect play, holding wins {hold} of the time and rolling wins {roll}."
    return f"I had {at.turn_total}, and my rule said to hold."


def had_to_catch_up(at: Situation) -> bool:
    """Whether this is a last turn that began behind, and is so no longer."""
    return bool(at.is_last_turn and at.score < at.opponent <= at.reach)


def lead_in_words(at: Situation) -> str:
    """A player's lead over the best of the others: "12 behind", say, or "level"."""
    lead = at.score - at.opponent
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def hold_and_roll_chances(at: Situation) -> tuple[str, str] | None:
    """The chance of winning after each choice with perfect play, unless the scores are too high."""
    try:
        roll, hold, *_ = advice_in(at)
    except TooLargeError:
        return None
    return percent(hold), percent(roll)
