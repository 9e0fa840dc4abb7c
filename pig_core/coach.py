"""Advice for a two-player game, and a review that splits its result into luck and decisions."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pig_core.errors import InputError
from pig_core.game import Game, Move, Position
from pig_core.rounding import change, round_to_total
from pig_core.rules import Rules
from pig_core.solver import solve
from pig_core.strategies import Situation


class Advice(NamedTuple):
    """The mover's chance of winning after each choice, with perfect play from there on."""

    roll: float
    hold: float
    holds: bool
    best: float  # for a player who begins every turn with a roll, as perfect play does


def advice(rules: Rules, position: Position) -> Advice:
    return advice_in(position.situation(rules))


def advice_in(seen: Situation) -> Advice:
    perfect = solve(seen.rules)
    at = (seen.score, seen.opponent, seen.turn_total)
    turn: dict[str, Any] = {"round": seen.round, "plays_last": seen.plays_last}
    roll, hold = perfect.roll_chance(*at, **turn), perfect.hold_chance(*at, **turn)
    holds = perfect.holds(*at, **turn)
    return Advice(roll, hold, holds or bool(seen.holding_wins), hold if holds else roll)


def win_chance(rules: Rules, position: Position, seat: int) -> float:
    if winners := position.winners(rules):
        return (seat in winners) / len(winners)
    best = advice(rules, position).best
    return best if seat == position.to_play else 1 - best


class Mistake(NamedTuple):
    number: int  # of the move, from 1
    move: Move
    advice: Advice
    cost: float


class Breakdown(NamedTuple):
    """The causes of the change in one player's chance, in tenths of a percent.

    The four add up to the change between the first and last chances, as those are shown.
    """

    own_luck: int
    their_luck: int
    own_mistakes: int
    their_mistakes: int

    @property
    def luck(self) -> int:
        return self.own_luck + self.their_luck

    @property
    def choices(self) -> int:
        return self.own_mistakes + self.their_mistakes


@dataclass(frozen=True)
class Review:
    """The chance of winning that each seat's rolls gained, and that its choices lost."""

    luck: tuple[float, ...]
    given_away: tuple[float, ...]
    chances: tuple[float, ...] = field(repr=False)  # seat 0's, move by move
    mistakes: tuple[Mistake, ...] = field(repr=False)  # the costliest first

    def chances_of(self, seat: int) -> list[float]:
        return [chance if seat == 0 else 1 - chance for chance in self.chances]

    def breakdown(self, seat: int) -> Breakdown:
        other, chances = 1 - seat, self.chances_of(seat)
        parts = [self.luck[seat], -self.luck[other], -self.given_away[seat], self.given_away[other]]
        return Breakdown(*round_to_total(parts, change(chances[0], chances[-1])))


def review(game: Game) -> Review:
    """Split a two-player game into `luck` and what was `given_away`, each by seat.

    Every roll is valued against the average roll, and every choice against the best one.
    """
    if not isinstance(game, Game) or len(game.players) != 2:
        raise InputError("A review needs one Game, with two players.")
    rules = game.rules
    luck, given_away, mistakes = [0.0, 0.0], [0.0, 0.0], []
    chances = [win_chance(rules, game.moves[0].before if game.moves else game.position, 0)]
    for number, move in enumerate(game.moves, 1):
        options = advice(rules, move.before)
        # With wipes, a hold on 0 can beat a roll. What it gains is the luck of a safe one.
        chosen = min(options.hold if move.held else options.roll, options.best)
        chances.append(win_chance(rules, move.after, 0))
        luck[move.seat] += (chances[-1] if move.seat == 0 else 1 - chances[-1]) - chosen
        given_away[move.seat] += options.best - chosen
        if options.best > chosen:
            mistakes.append(Mistake(number, move, options, options.best - chosen))
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(tuple(luck), tuple(given_away), tuple(chances), tuple(mistakes))
