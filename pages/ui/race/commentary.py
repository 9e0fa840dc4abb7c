"""A match in words: what just happened, and what comes next."""

from pages.ui.characters import habits
from pig_core.coach import Advice
from pig_core.game import Game, Move
from pig_core.table.match import Match
from pig_core.words import listed, percent, plural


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
    return f"{_subject_and_verb(name, 'start')}. First to {match.rules.goal:,} wins."


def event(game: Game, move: Move) -> str:
    name, stake = game.players[move.seat], plural(move.before.turn_total, "point")
    if move.held:
        if move.score >= game.rules.goal:
            return f"{_subject_and_verb(name, 'win')} with {move.score:,} points!"
        return f"{name} held and banked {stake}." if move.before.turn_total else f"{name} passed."
    rolled, effect = f"{name} rolled {listed(move.faces)}", game.rules.effect(*move.faces)
    if effect.wipes:
        return f"Wiped out! {rolled}, and lost {stake} and a score of {move.before.score:,}."
    if effect.pigs_out and not move.before.turn_total:
        return f"Pig out! {rolled}, with nothing to lose yet."
    if effect.pigs_out:
        return f"Pig out! {rolled} and lost {stake}."
    bonus = f", worth {effect.gain}" if effect.gain != sum(move.faces) else ""
    return f"{rolled}{bonus}."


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
    if game.winner is not None:
        return latest_event(match)
    if game.turn_total:
        return f"{latest_event(match)} Turn total {game.turn_total}."
    scores = ", ".join(
        f"{name} {score}" for name, score in zip(game.players, game.scores, strict=True)
    )
    reason = f" “{said}”" if game.moves and (said := hold_reason(match, game.moves[-1])) else ""
    whose = possessive(game.players[game.to_play])
    return f"{latest_event(match)}{reason} Scores: {scores}. {whose} turn."


def hint(advice: Advice) -> str:
    roll, hold = percent(advice.roll), percent(advice.hold)
    if roll == hold:
        return f"It is very close: your chance to win is about {roll} whether you roll or hold."
    verdict = "Hold" if advice.hold > advice.roll else "Roll"
    return f"{verdict}! Your chance to win is {roll} if you roll and {hold} if you hold."
