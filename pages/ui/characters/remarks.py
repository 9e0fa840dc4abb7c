"""What a computer says as a game goes on. Each character's lines are a file in `lines/`.

A character says its lines for an occasion in rotation, so the choice needs no dice.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pages.ui.characters.habits import hold_and_roll_chances, lead_in_words
from pig_core import HoldAt, KeepPace, Optimal
from pig_core.game import Move
from pig_core.strategies import computer_holds
from pig_core.table.match import Match
from pig_core.table.moments import Moment, high_stake, moments
from pig_core.table.opponents import Chase
from pig_core.table.seating import MYSTERY
from pig_core.words import in_throws, plural

PLAIN = "plain"  # the lines of a level that has none of its own for an occasion
WATCHING = "your-"  # begins the occasions that a person's moves make
CHATTY_ROLLS = (2, 6)  # the rolls of its turn after which a computer speaks

Facts = dict[str, object]


class Remark(NamedTuple):
    seat: int
    text: str


class Cue(NamedTuple):
    seat: int
    occasion: str


@cache
def all_lines() -> dict[str, dict[str, list[str]]]:
    """Every line, by character and then by occasion."""
    files = sorted(Path(__file__).with_name("lines").glob("*.toml"))
    return {file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}


def remark(match: Match) -> Remark | None:
    """What one computer says about the last move, if any has something to say.

    Among several people, it names the one that it speaks to, so the text must be escaped.
    """
    *earlier, cue = _cues(match)
    if cue is None:
        return None
    occasion, facts = cue.occasion, _facts(match)
    if occasion == "bank":
        occasion, figures = _hold_reason(match, match.game.moves[-1])
        facts |= figures
    players = [seat.player for seat in match.table.seats]
    player = players[cue.seat]
    lines = all_lines().get(player, {}).get(occasion) or all_lines()[PLAIN][occasion]
    said = sum(
        one.occasion == cue.occasion and players[one.seat] == player for one in earlier if one
    )
    text = lines[(match.deal + said) % len(lines)].format_map(facts)
    if occasion.startswith(WATCHING) and len(match.table.people) > 1:
        name = match.game.players[match.game.moves[-1].seat]
        text = text if name == "You" else f"To {name}: {text}"
    return Remark(cue.seat, text)


def _cues(match: Match) -> list[Cue | None]:
    """The cue, if any, at the start and after each move."""
    game, people = match.game, match.table.people
    computers = [seat for seat in range(len(game.players)) if seat not in people]
    if not computers:
        return [None]
    high, goal = high_stake(game.rules), game.rules.goal
    cues: list[Cue | None] = [Cue(computers[match.deal % len(computers)], "start")]
    for number, (move, moment) in enumerate(zip(game.moves, moments(game), strict=True)):
        if moment == "roll" and move.score + move.after.turn_total >= goal:
            seat, occasion = move.seat, None  # a hold would win, so nobody speaks
        elif move.seat in people:
            seat = computers[number % len(computers)]
            occasion = _onlooker_occasion(move, moment, high)
        else:
            seat, occasion = move.seat, _own_occasion(move, moment)
        cues.append(Cue(seat, occasion) if occasion else None)
    return cues


def _own_occasion(move: Move, moment: Moment) -> str | None:
    if moment == "roll" and move.after.rolls not in CHATTY_ROLLS:
        return None
    return "nothing-lost" if moment == "pig-out" and not move.lost else moment


def _onlooker_occasion(move: Move, moment: Moment, high: int) -> str | None:
    if moment == "roll" and not move.before.turn_total < high <= move.after.turn_total:
        return None
    for_nothing = move.ends_turn and not (move.lost or move.before.turn_total)
    return None if for_nothing else WATCHING + moment


def _facts(match: Match) -> Facts:
    """The figures that a line may quote. The stake and the score are those of whoever moved."""
    rules, moves = match.rules, match.game.moves
    facts: Facts = {"goal": f"{rules.goal:,}", "risk": in_throws(rules, rules.odds.risk)}
    if not moves:
        return facts
    move = moves[-1]
    stake = move.before.turn_total if move.held else move.lost or move.after.turn_total
    return facts | {
        "stake": f"{stake:,}",
        "points": plural(stake, "point"),
        "score": f"{move.score:,}",
        "to_go": f"{rules.goal - move.score:,}",
    }


def _hold_reason(match: Match, move: Move) -> tuple[str, Facts]:
    """The occasion that says why a computer held, and the figures that go with it."""
    if match.table.seats[move.seat].player == MYSTERY:
        return "bank", {}
    strategy, at = match.strategy(move.seat), move.before.situation(match.rules)
    if strategy is None or not computer_holds(strategy, at):  # a person's, before it took the seat
        return "bank", {}
    match strategy:
        case HoldAt(threshold):
            return "hold-at", {"target": threshold}
        case Chase() | KeepPace():
            return "hold-aimed", {"target": max(strategy.target(at), 1), "gap": lead_in_words(at)}
        case Optimal() if len(match.table.seats) == 2:
            hold, roll = hold_and_roll_chances(at)
            return "hold-close" if hold == roll else "hold-best", {"hold": hold, "roll": roll}
        case Optimal():
            return "hold-judged", {}
    return "hold-rule", {}
