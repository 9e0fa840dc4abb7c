"""How each computer plays and why it held, in plain words."""

from pig_core import HoldAt, KeepPace, Optimal, Rules, solve
from pig_core.rule_words.parser import WrittenRule
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.strategies import Situation, Strategy
from pig_core.table.opponents import PERFECT, Chase
from pig_core.table.seating import MYSTERY, Seat
from pig_core.words import percent


def habit(rules: Rules, seat: Seat) -> str:
    """How a computer plays, in a sentence."""
    if seat.player == MYSTERY:
        return "Holds at a secret number. Can you work it out?"
    if seat.player == PERFECT and not rules.solvable:
        return f"Perfect play is known for goals up to {MAX_EXACT_GOAL}, so it copies Fox."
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


def why_it_held(player: str, strategy: Strategy, at: Situation) -> str:
    if at.score + at.turn_total >= at.goal:
        return "I held because that wins the game."
    if player == MYSTERY:
        return f"I had {at.turn_total}, and that was enough for me."
    match strategy:
        case HoldAt(threshold):
            return f"I always stop at {threshold} or more, and I had {at.turn_total}."
        case Chase() | KeepPace():
            target = max(strategy.target(at), 1)
            return f"I was {lead_in_words(at)}, so I aimed for {target}. I had {at.turn_total}."
        case Optimal():
            hold, roll = hold_and_roll_chances(at)
            if hold == roll:
                return f"It was very close: holding and rolling both won about {hold} of the time."
            return f"Against perfect play, holding wins {hold} of the time and rolling wins {roll}."
    return f"I had {at.turn_total}, and my rule said to hold."


def lead_in_words(at: Situation) -> str:
    """A player's lead over the best of the others: "12 behind", say, or "level"."""
    lead = at.score - at.opponent
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def hold_and_roll_chances(at: Situation) -> tuple[str, str]:
    """The chance of winning after each choice, with perfect play on both sides."""
    best, position = solve(at.rules), (at.score, at.opponent, at.turn_total)
    return percent(best.hold_chance(*position)), percent(best.roll_chance(*position))
