"""A match in words: what just happened, and what comes next."""

from typing import NamedTuple

from pages.ui.characters import habits
from pig_core.coach import Advice
from pig_core.game import Game, Move
from pig_core.invented_die import OUT, WIPES, Label
from pig_core.rules import Rules
from pig_core.strategies import Situation
from pig_core.table.match import Match
from pig_core.variants import Faces
from pig_core.words import listed, percent, plural

PICTURES: dict[Label, str] = {OUT: "a pig", WIPES: "a wipe"}
TOO_HIGH = "These scores are too high for the coach to work out."


def possessive(name: str) -> str:
    return "Your" if name == "You" else f"{name}’s"


def _subject_and_verb(name: str, verb: str) -> str:
    return f"{name} {verb}" + ("" if name == "You" else "s")


def _who_starts(match: Match) -> str:
    name, first = match.game.players[match.first], match.table.first
    if match.winners:
        return f"Game {len(match.winners) + 1}. {_subject_and_verb(name, 'start')} this time."
    if first == "roll":
        return f"{name} rolled highest, and so {'start' if name == 'You' else 'starts'}."
    if first == "lot":
        return f"{name} won the {'coin flip' if len(match.table.seats) == 2 else 'draw'}."
    aim = "The highest score" if match.rules.ending.can_tie else f"First to {match.rules.goal:,}"
    return f"{_subject_and_verb(name, 'start')}. {aim} wins."


def event(game: Game, move: Move) -> str:
    """A move in words, and the result if it ends the game."""
    if not (winners := move.after.winners(game.rules)):
        return _move_in_words(game, move)
    if move.held and winners == (move.seat,):
        return result(game)
    return f"{_move_in_words(game, move)} {result(game)}"


def _move_in_words(game: Game, move: Move) -> str:
    rules, name = game.rules, game.players[move.seat]
    stake = plural(move.before.turn_total, "point")
    if move.held:
        return f"{name} held and banked {stake}." if move.before.turn_total else f"{name} passed."
    effect = rules.effect(*move.faces)
    rolled = f"{name} {'spun' if rules.weights else 'rolled'} {throw_in_words(rules, move.faces)}"
    if effect.wipes:
        return f"Wiped out! {rolled}, and lost {stake} and a score of {move.before.score:,}."
    if effect.pigs_out and not move.before.turn_total:
        return f"Pig out! {rolled}, with nothing to lose yet."
    if effect.pigs_out:
        return f"Pig out! {rolled} and lost {stake}."
    has_bonus = rules.is_numbered and effect.gain != sum(move.faces)
    return f"{rolled}, worth {effect.gain}." if has_bonus else f"{rolled}."


def throw_in_words(rules: Rules, faces: Faces) -> str:
    """What a throw shows: "4 and 3", or on an invented die "20" or "a pig"."""
    return listed(PICTURES.get(label, label) for label in map(rules.label, faces))


def result(game: Game) -> str:
    """The result of a finished game."""
    names, best = [game.players[seat] for seat in game.winners], plural(max(game.scores), "point")
    if len(names) == 1:
        return f"{_subject_and_verb(names[0], 'win')} with {best}!"
    if len(names) == len(game.players):
        return f"A draw! {best} each."
    return f"A draw! {listed(names) if len(names) == 2 else f'{len(names)} players'} have {best}."


class Progress(NamedTuple):
    """How near a game is to its end."""

    title: str
    detail: str
    is_last_turn: bool = False


def progress(game: Game) -> Progress | None:
    """The round, or the last turn and what it needs. A classic race has nothing to add."""
    rules, at = game.rules, game.position.situation(game.rules)
    if rules.is_classic_race:
        return None
    if game.is_over:
        return Progress("Game over", _head_start(game) or "The highest score wins.")
    title = f"Round {at.round} of {rules.rounds}" if rules.rounds else f"Race to {rules.goal:,}"
    if at.is_last_turn:
        needs = f"{possessive(game.players[game.to_play])} last turn: {_needs(at)}."
        return Progress(title if rules.rounds else "Goal reached", needs, is_last_turn=True)
    if at.reach >= at.goal and not at.holding_wins:
        return Progress(title, "After a hold, the round is finished.")
    if rules.last_turn:
        head_start = f" Head start: {rules.head_start}." * bool(rules.head_start)
        return Progress(title, f"Then finish the round.{head_start}")
    return Progress(title, _head_start(game) or "The highest score wins.")


def _needs(at: Situation) -> str:
    if at.reach > at.opponent:
        return f"ahead by {at.reach - at.opponent:,}"
    if not at.opponent:
        return "any score wins" if at.plays_last else "set a score to beat"
    return f"{at.opponent - at.reach + 1:,} more to beat {at.opponent:,}"


def _head_start(game: Game) -> str:
    if not (points := game.rules.head_start):
        return ""
    if len(game.players) > 2:
        return f"Head start: {points}, for all but the starter."
    return f"{game.players[1 - game.first]} had a head start of {points}."


def what_a_hold_does(at: Situation) -> str:
    """The words under Hold."""
    if at.holding_wins:
        return "to win!"
    if at.is_last_turn and at.plays_last:
        return "and lose" if at.must_catch_up else "to draw"
    return f"bank {at.turn_total}"


def hold_reason(match: Match, move: Move) -> str:
    """A computer's reason for this move if it is a hold, or an empty string."""
    if not move.held or (strategy := match.strategy(move.seat)) is None:
        return ""
    player = match.table.seats[move.seat].player
    return habits.why_it_held(player, strategy, move.before.situation(match.rules))


def latest_event(match: Match) -> str:
    game = match.game
    return event(game, game.moves[-1]) if game.moves else _who_starts(match)


def announcement(match: Match) -> str:
    """The latest event for a screen reader, with what sighted players read off the board."""
    game = match.game
    if game.is_over:
        return latest_event(match)
    now = progress(game)
    needs = f" {now.detail}" if now and now.is_last_turn else ""
    if game.turn_total:
        return f"{latest_event(match)} Turn total {game.turn_total}.{needs}"
    scores = ", ".join(
        f"{name} {score}" for name, score in zip(game.players, game.scores, strict=True)
    )
    reason = f" “{said}”" if game.moves and (said := hold_reason(match, game.moves[-1])) else ""
    where = f" {now.title}." if now and game.rules.rounds else ""
    whose = needs or f" {possessive(game.players[game.to_play])} turn."
    return f"{latest_event(match)}{reason} Scores: {scores}.{where}{whose}"


def hint(advice: Advice) -> str:
    roll, hold = percent(advice.roll), percent(advice.hold)
    if roll == hold:
        return f"It is very close: your chance to win is about {roll} whether you roll or hold."
    verdict = "Hold" if advice.hold > advice.roll else "Roll"
    return f"{verdict}! Your chance to win is {roll} if you roll and {hold} if you hold."
