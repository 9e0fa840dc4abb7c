"""The series of games that a table plays.

Every die comes from the seed, so a match is plain data: the app stores it field by field,
and a refresh cannot roll again.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from pig_core.errors import InputError, TooLargeError, whole_number
from pig_core.game import HOLD, Game
from pig_core.rules import Rules
from pig_core.strategies import HoldAt, Strategy, computer_holds
from pig_core.table.mystery import candidates
from pig_core.table.seating import MYSTERY, Table
from pig_core.variants import Faces

MAX_MOVES = 20_000


def _check_length(throws: tuple[Faces, ...]) -> None:
    if len(throws) > MAX_MOVES:
        raise TooLargeError(f"This game has reached the limit of {MAX_MOVES:,} moves.")


@dataclass(frozen=True)
class Match:
    """The game being played, and the winners of the earlier games in its series."""

    rules: Rules
    table: Table
    seed: int
    class_seed: int | None = None  # when a class shares dice, this is used in place of `seed`
    deal: int = 0  # counts games, finished or not, so that each has dice of its own
    series_deal: int = 0  # the deal on which this series began
    winners: tuple[int | None, ...] = ()  # None for a draw
    throws: tuple[Faces, ...] = ()
    settled: int = 0  # moves made before real dice were last taken up, which cannot be undone
    ends_series: bool = False  # the next game is the first of a new series
    games_before: int = 0  # finished on a class's dice, in earlier series

    def __post_init__(self) -> None:
        _check_length(self.throws)
        for winner in set(self.winners) - {None}:
            whole_number(winner, "A winner's seat", 0, len(self.table.seats) - 1)
        self.game  # noqa: B018 (replaying the throws checks them)

    def _draw(self, choices: int, *purpose: object) -> int:
        seed = self.seed if self.class_seed is None else self.class_seed
        # Of Random's methods, only random() is promised to stay the same in later Pythons.
        return int(Random(repr((seed, *purpose))).random() * choices)

    @property
    def _game_key(self) -> int:
        """The number that picks this game's dice. A class counts games from its shared link."""
        return self.deal if self.class_seed is None else self.games_before + len(self.winners)

    @property
    def _series_key(self) -> int:
        return self.series_deal if self.class_seed is None else 0

    def _face(self, die: Rules, *purpose: object) -> int:
        return die.slices[self._draw(len(die.slices), *purpose)]

    @property
    def starting_die(self) -> Rules:
        """The die that is rolled to see who starts. A pig is neither high nor low."""
        return self.rules if self.rules.is_numbered else Rules()

    @property
    def high_rolls(self) -> list[dict[int, int]]:
        """Each round of rolling to start, as faces by seat. Those who tie roll again."""
        rounds: list[dict[int, int]] = []
        seats = list(range(len(self.table.seats)))
        while len(seats) > 1:
            purpose = "start", self._series_key, len(rounds)
            faces = {seat: self._face(self.starting_die, *purpose, seat) for seat in seats}
            rounds.append(faces)
            seats = [seat for seat in seats if faces[seat] == max(faces.values())]
        return rounds

    @property
    def first(self) -> int:
        """The seat that starts this game. The start passes on with each game of the series."""
        first, seats = self.table.first, len(self.table.seats)
        if first == "lot":
            first = self._draw(seats, "lot", self._series_key)
        elif first == "roll":
            final = self.high_rolls[-1]
            first = max(final, key=final.__getitem__)
        return (first + len(self.winners)) % seats

    @cached_property
    def game(self) -> Game:
        return Game(self.rules, self.table.names, first=self.first).replay(self.throws)

    @property
    def _results(self) -> tuple[int | None, ...]:
        """The winner of each finished game of the series, or None for a draw."""
        return (*self.winners, self.game.winner) if self.game.is_over else self.winners

    @property
    def series(self) -> list[int]:
        """Games won outright, by seat."""
        return [self._results.count(seat) for seat in range(len(self.table.seats))]

    @property
    def draws(self) -> int:
        """The games of the series in which the win was shared."""
        return self._results.count(None)

    @property
    def touched(self) -> bool:
        """Whether replacing this game would throw away something that a person did or watched."""
        people = self.table.people
        return any(move.seat in people or not people for move in self.game.moves)

    def secret(self, seat: int) -> int:
        """The threshold of a mystery opponent in this seat. Each game has a new one."""
        choices = candidates(self.rules)
        return choices[self._draw(len(choices), "secret", self._game_key, seat)]

    def strategy(self, seat: int) -> Strategy | None:
        """The strategy of the computer in this seat. None for a person."""
        sitting = self.table.seats[seat]
        if sitting.player == MYSTERY:
            return HoldAt(self.secret(seat))
        return sitting.strategy_for(self.rules)

    def play(self, faces: Faces) -> Self:
        """The match after a move. It extends the game, which `replace` would replay in full."""
        after, throws = copy(self), (*self.throws, faces)
        _check_length(throws)
        vars(after).update(throws=throws, game=self.game.replay([faces]))
        return after

    def roll(self) -> Self:
        return self.play(self._next_throw(self.game))

    def _next_throw(self, game: Game) -> Faces:
        """The next throw of the app's dice.

        They depend on the turn and on the roll within it, not on earlier choices. So students
        who share a seed meet the same dice in every turn, however they played the last one.
        """
        place = (self._game_key, sum(move.ends_turn for move in game.moves), game.position.rolls)
        return tuple(self._face(self.rules, *place, die) for die in range(self.rules.dice))

    def computer_move(self) -> Self:
        return self.play(self._computers_choice(self.game))

    def computer_moves(self) -> Iterator[Self]:
        """The match after each move, until it is a person's turn or the game can go no further."""
        match, people = self, self.table.people
        while not match.game.is_over and match.game.to_play not in people:
            if len(match.throws) == MAX_MOVES:
                return
            match = match.computer_move()
            yield match

    def _computers_choice(self, game: Game) -> Faces:
        strategy = self.strategy(game.to_play)
        if strategy is None:
            raise InputError("It is not a computer's turn.")
        holds = computer_holds(strategy, game.position.situation(self.rules))
        return HOLD if holds else self._next_throw(game)

    def played_out(self, moves: int) -> Game:
        """Let computers play until the game is over, has this many moves, or waits for a person."""
        game, people = self.game, self.table.people
        while not game.is_over and game.to_play not in people and len(game.moves) < moves:
            game = game.replay([self._computers_choice(game)])
        return game

    def at(self, table: Table) -> Self:
        """The same game, at a table that `plays_like` its own."""
        settled = self.settled if self.table.real_dice else len(self.throws)
        return replace(self, table=table, settled=settled)

    @property
    def undoable(self) -> int | None:
        """The number of the last move that a person made, unless it is settled."""
        moves, people = self.game.moves, self.table.people
        since = reversed(range(max(self.settled, 0), len(moves)))
        return next((number for number in since if moves[number].seat in people), None)

    def undo(self) -> Self:
        """Take back that move, and any computer moves since."""
        return replace(self, throws=self.throws[: self.undoable])

    def rewound(self, moves: int, seed: int) -> "Match":
        """This game as it stood after so many moves, on its own and with new dice to come."""
        table = replace(self.table, first=self.first, real_dice=False)
        return Match(self.rules, table, seed, throws=self.throws[:moves])

    def next_game(self, rules: Rules, table: Table, class_seed: int | None) -> "Match":
        """A new game. The series goes on, unless the players or the way to start have changed."""
        winners, deal = self._results, self.deal + 1
        carries_on = class_seed == self.class_seed and not self.ends_series
        before = self.games_before if carries_on else 0
        match = Match(rules, table, self.seed, class_seed, deal, deal, games_before=before)
        if winners and carries_on and table.plays_like(self.table):
            return replace(match, series_deal=self.series_deal, winners=winners)
        if carries_on and class_seed is not None:  # a new opponent must not mean the old dice
            return replace(match, games_before=before + len(winners))
        return match
