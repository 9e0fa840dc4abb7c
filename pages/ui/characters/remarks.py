"""What a computer says as a game goes on. Each character's lines are a file in `lines/`.

A character says its lines for an occasion in rotation, so the choice needs no dice.
"""

import tomllib
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from pages.ui.characters.habits import had_to_catch_up, hold_and_roll_chances, lead_in_words
from pig_core import HoldAt, KeepPace, Optimal, Rules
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
    own = all_lines().get(player, {}).get(occasion)
    lines = [line for line in own or all_lines()[PLAIN][occasion] if _can_be_filled(line, facts)]
    speakers = [players[one.seat] for one in earlier if one and one.occasion == cue.occasion]
    said = speakers.count(player) if own else len(speakers)
    text = lines[(match.deal + said) % len(lines)].format_map(facts)
    if occasion.startswith(WATCHING) and len(match.table.people) > 1:
        game = match.game
        name = game.players[game.winners[0] if game.is_over else game.moves[-1].seat]
        text = text if name == "You" else f"To {name}: {text}"
    return Remark(cue.seat, text)


def _cues(match: Match) -> list[Cue | None]:
    """The cue, if any, at the start and after each move."""
    game, people = match.game, match.table.people
    computers = [seat for seat in range(len(game.players)) if seat not in people]
    if not computers:
        return [None]
    rules, high = game.rules, high_stake(game.rules)
    cues: list[Cue | None] = [Cue(computers[match.deal % len(computers)], "start")]
    for number, (move, moment) in enumerate(zip(game.moves, moments(game), strict=True)):
        seat = computers[number % len(computers)]
        if moment in ("win", "draw"):
            seat = next((one for one in game.winners if one in computers), seat)
            occasion = moment if moment == "draw" or seat == game.winner else WATCHING + moment
        elif moment == "roll" and move.after.situation(rules).holding_wins:
            occasion = ""
        elif move.seat in people:
            occasion = _onlooker_occasion(rules, move, moment, high)
        else:
            seat, occasion = move.seat, _own_occasion(rules, move, moment)
        cues.append(Cue(seat, occasion) if occasion else None)
    return cues


def _own_occasion(rules: Rules, move: Move, moment: Moment) -> str:
    if moment == "roll" and move.after.situation(rules).must_catch_up:
        return "catching-up"
    if moment == "roll":
        return moment if move.after.rolls in CHATTY_ROLLS else ""
    if _spoils_last_turn(rules, move):
        return "last-pig-out"
    return "nothing-lost" if moment == "pig-out" and not move.lost else moment


def _onlooker_occasion(rules: Rules, move: Move, moment: Moment, high: int) -> str:
    if moment == "roll" and not move.before.turn_total < high <= move.after.turn_total:
        return ""
    if _spoils_last_turn(rules, move):
        return f"{WATCHING}last-pig-out"
    for_nothing = move.ends_turn and not (move.lost or move.before.turn_total)
    return "" if for_nothing else WATCHING + moment


def _spoils_last_turn(rules: Rules, move: Move) -> bool:
    return move.ends_turn and not move.held and move.before.situation(rules).is_last_turn


def _facts(match: Match) -> Facts:
    """The figures that a line may quote. The stake and the score are those of whoever moved.

    The goal is among them only where the first to reach it wins.
    """
    rules, game = match.rules, match.game
    is_race = not rules.ending.can_tie
    facts: Facts = {"risk": in_throws(rules, rules.odds.risk)}
    facts |= {"goal": f"{rules.goal:,}"} if is_race else {}
    if not game.moves:
        return facts
    move = game.moves[-1]
    stake = move.before.turn_total if move.held else move.lost or move.after.turn_total
    facts |= {"to_go": f"{rules.goal - move.score:,}"} if is_race else {}
    return facts | {
        "stake": f"{stake:,}",
        "points": plural(stake, "point"),
        "score": f"{move.score:,}",
        "best": f"{max(game.scores):,}",
        "short": f"{max(game.scores) - move.score - move.after.turn_total:,}",
    }


def _can_be_filled(line: str, facts: Facts) -> bool:
    return all(name in facts for _, name, _, _ in Formatter().parse(line) if name)


def _hold_reason(match: Match, move: Move) -> tuple[str, Facts]:
    """The occasion that says why a computer held, and the figures that go with it."""
    if match.table.seats[move.seat].player == MYSTERY:
        return "bank", {}
    strategy, at = match.strategy(move.seat), move.before.situation(match.rules)
    if strategy is None or not computer_holds(strategy, at):  # a person's, before it took the seat
        return "bank", {}
    if had_to_catch_up(at):
        return "hold-caught-up", {}
    if isinstance(strategy, KeepPace) and at.reach >= at.goal:
        return "bank", {}
    match strategy:
        case HoldAt(threshold):
            return "hold-at", {"target": threshold}
        case Chase() | KeepPace():
            return "hold-aimed", {"target": max(strategy.target(at), 1), "gap": lead_in_words(at)}
        case Optimal() if len(match.table.seats) == 2 and (chances := hold_and_roll_chances(at)):
            hold, roll = chances
            return "hold-close" if hold == roll else "hold-best", {"hold": hold, "roll": roll}
        case Optimal() if len(match.table.seats) > 2:
            return "hold-judged", {}
    return "hold-rule", {}
