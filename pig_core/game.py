"""A game as its list of moves. It never changes, and the caller supplies the dice."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple, Self

from pig_core import display
from pig_core.endings import leaders
from pig_core.errors import InputError, whole_number
from pig_core.invented_die import Label
from pig_core.rules import Rules, check_rules
from pig_core.strategies import MAX_PLAYERS, Situation
from pig_core.variants import Faces
from pig_core.words import listed, rules_name

HOLD: Faces = ()  # a hold is the move that throws no dice


class Position(NamedTuple):
    """The state of a game between moves."""

    scores: tuple[int, ...]
    to_play: int
    turn_total: int = 0
    rolls: int = 0
    first: int = 0  # the seat that begins each round
    round: int = 1  # counted only in a game of rounds, since no other ending depends on it

    @classmethod
    def start(cls, rules: Rules, players: int = 2, first: int = 0) -> "Position":
        scores = tuple(rules.head_start * (seat != first) for seat in range(players))
        return cls(scores, first, first=first)

    @property
    def score(self) -> int:
        return self.scores[self.to_play]

    @property
    def plays_last(self) -> bool:
        """Whether this turn finishes a round."""
        return (self.to_play + 1) % len(self.scores) == self.first

    def situation(self, rules: Rules) -> Situation:
        others = self.scores[: self.to_play] + self.scores[self.to_play + 1 :]
        counts = (self.score, max(others), self.turn_total, self.rolls, self.round)
        return Situation(rules, *counts, self.plays_last and rules.ending.can_tie)

    def winners(self, rules: Rules) -> tuple[int, ...]:
        """The seats that share the highest score once the game is over, and none until then."""
        best, new_round = max(self.scores), self.to_play == self.first
        if not rules.ending.ends_game(best, self.round - new_round, new_round):
            return ()
        return leaders(self.scores)

    def after(self, rules: Rules, faces: Faces) -> "Position":
        if faces == HOLD:
            return self._pass_on(rules, self.score + self.turn_total)
        effect = rules.effect(*faces)
        if effect.pigs_out:
            return self._pass_on(rules, 0 if effect.wipes else self.score)
        return self._replace(turn_total=self.turn_total + effect.gain, rolls=self.rolls + 1)

    def _pass_on(self, rules: Rules, score: int) -> "Position":
        seat = self.to_play
        scores = (*self.scores[:seat], score, *self.scores[seat + 1 :])
        next_round = self.round + bool(rules.rounds and self.plays_last)
        return Position(scores, (seat + 1) % len(scores), 0, 0, self.first, next_round)


class Move(NamedTuple):
    faces: Faces
    before: Position
    after: Position

    @property
    def seat(self) -> int:
        return self.before.to_play

    @property
    def held(self) -> bool:
        return self.faces == HOLD

    @property
    def ends_turn(self) -> bool:
        return self.after.to_play != self.seat

    @property
    def score(self) -> int:
        """The mover's score once the move is made."""
        return self.after.scores[self.seat]

    @property
    def lost(self) -> int:
        """The points that a pig out cost: the turn total, and the score too if it was wiped."""
        return self.before.score + self.before.turn_total - self.score if self.ends_turn else 0


@dataclass(frozen=True)
class Game:
    """A game in progress. It never changes: `roll` and `hold` each give a new `Game`.

    `scores` is by seat, from 0. `first`, `to_play` and `winners` are seats.
    """

    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
    players: Sequence[str] = ("Player 1", "Player 2")
    _: KW_ONLY
    first: int = 0
    _moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        check_rules(self.rules)
        is_list = isinstance(self.players, Iterable) and not isinstance(self.players, str)
        names = tuple(self.players) if is_list else ()
        if not is_list or not all(isinstance(name, str) for name in names):
            raise InputError('The players must be a list of names, such as ["Ann", "Bob"].')
        object.__setattr__(self, "players", names)
        whole_number(len(names), "The number of players", 2, MAX_PLAYERS)
        whole_number(self.first, "The seat that starts", 0, len(names) - 1)

    def roll(self, *faces: Label) -> Self:
        """The game after this throw, which you supply: `roll(4)`, or with two dice `roll(4, 3)`.

        With an invented die, give what the face shows: `roll(20)` or `roll("out")`.
        """
        throw = tuple(map(self.rules.face_showing, faces))
        self.rules.effect(*throw)  # refuses roll() with no face, which would read as a hold
        return self.replay([throw])

    def hold(self) -> Self:
        """The game after banking the turn total. Nobody wins until they hold."""
        return self.replay([HOLD])

    def replay(self, throws: Iterable[Faces]) -> Self:
        """Make several moves: the faces of each roll, or no faces for a hold."""
        moves, before = list(self._moves), self.position
        for faces in throws:
            if winners := before.winners(self.rules):
                raise InputError(f"The game is over: {self._result(winners)}.")
            after = before.after(self.rules, faces)
            moves.append(Move(tuple(map(int, faces)), before, after))
            before = after
        return replace(self, _moves=tuple(moves))

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._moves

    @property
    def turns(self) -> list[tuple[Move, ...]]:
        """The moves grouped by turn. The last turn may be unfinished."""
        ends = [index for index, move in enumerate(self._moves, 1) if move.ends_turn]
        spans = zip([0, *ends], [*ends, len(self._moves)], strict=True)
        return [self._moves[start:end] for start, end in spans if start < end]

    @property
    def position(self) -> Position:
        if self._moves:
            return self._moves[-1].after
        return Position.start(self.rules, len(self.players), self.first)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    @property
    def turn_total(self) -> int:
        return self.position.turn_total

    @property
    def to_play(self) -> int:
        return self.position.to_play

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: none until the game is over, and several after a draw."""
        return self.position.winners(self.rules)

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def winner(self) -> int | None:
        """The seat that won alone. It is None after a draw, so ask `is_over` if the game is."""
        return self.winners[0] if len(self.winners) == 1 else None

    def _result(self, winners: tuple[int, ...]) -> str:
        names = listed(self.players[seat] for seat in winners)
        return f"{names} has won" if len(winners) == 1 else f"{names} have drawn"

    def __repr__(self) -> str:
        scores = ", ".join(map("{} {}".format, self.players, self.scores))
        if not self.is_over:
            state = f"{self.players[self.to_play]} to play, with a turn total of {self.turn_total}"
        else:
            state = self._result(self.winners)
        return f"<Game of {rules_name(self.rules)}: {scores}. {state}>"

    def _repr_html_(self) -> str:
        return display.render("game", game=self, title=rules_name(self.rules))
