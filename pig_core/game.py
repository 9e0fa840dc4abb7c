"""A game as its list of moves. It never changes, and the caller supplies the dice."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple, Self

from pig_core import display
from pig_core.errors import InputError, whole_number
from pig_core.rules import Rules, check_rules
from pig_core.strategies import MAX_PLAYERS, Situation
from pig_core.variants import Faces
from pig_core.words import rules_name

HOLD: Faces = ()  # a hold is the move that throws no dice


class Position(NamedTuple):
    """The state of a game between moves."""

    scores: tuple[int, ...]
    to_play: int
    turn_total: int = 0
    rolls: int = 0

    @property
    def score(self) -> int:
        return self.scores[self.to_play]

    def situation(self, rules: Rules) -> Situation:
        others = self.scores[: self.to_play] + self.scores[self.to_play + 1 :]
        return Situation(rules, self.score, max(others), self.turn_total, self.rolls)

    def after(self, rules: Rules, faces: Faces) -> "Position":
        if faces == HOLD:
            return self._pass_on(self.score + self.turn_total)
        effect = rules.effect(*faces)
        if effect.pigs_out:
            return self._pass_on(0 if effect.wipes else self.score)
        return Position(self.scores, self.to_play, self.turn_total + effect.gain, self.rolls + 1)

    def _pass_on(self, score: int) -> "Position":
        seat = self.to_play
        scores = (*self.scores[:seat], score, *self.scores[seat + 1 :])
        return Position(scores, (seat + 1) % len(scores))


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

    `scores` is by seat, from 0. `first`, `to_play` and `winner` are seats.
    """

    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
    players: Sequence[str] = ("Player 1", "Player 2")
    _: KW_ONLY
    first: int = 0
    _moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        check_rules(self.rules)
        listed = isinstance(self.players, Iterable) and not isinstance(self.players, str)
        names = tuple(self.players) if listed else ()
        if not listed or not all(isinstance(name, str) for name in names):
            raise InputError('The players must be a list of names, such as ["Ann", "Bob"].')
        object.__setattr__(self, "players", names)
        whole_number(len(names), "The number of players", 2, MAX_PLAYERS)
        whole_number(self.first, "The seat that starts", 0, len(names) - 1)

    def roll(self, *faces: int) -> Self:
        """The game after this throw, which you supply: `roll(4)`, or with two dice `roll(4, 3)`."""
        self.rules.effect(*faces)  # refuses roll() with no face, which would read as a hold
        return self.replay([faces])

    def hold(self) -> Self:
        """The game after banking the turn total. Nobody wins until they hold."""
        return self.replay([HOLD])

    def replay(self, throws: Iterable[Faces]) -> Self:
        """Make several moves: the faces of each roll, or no faces for a hold."""
        moves, before = list(self._moves), self.position
        for faces in throws:
            if max(before.scores) >= self.rules.goal:
                raise InputError(f"The game is over: {self.players[moves[-1].seat]} has won.")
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
        start = Position((0,) * len(self.players), self.first)
        return self._moves[-1].after if self._moves else start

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
    def winner(self) -> int | None:
        return self._moves[-1].seat if max(self.scores) >= self.rules.goal else None

    def __repr__(self) -> str:
        scores = ", ".join(map("{} {}".format, self.players, self.scores))
        if self.winner is None:
            state = f"{self.players[self.to_play]} to play, with a turn total of {self.turn_total}"
        else:
            state = f"{self.players[self.winner]} has won"
        return f"<Game of {rules_name(self.rules)}: {scores}. {state}>"

    def _repr_html_(self) -> str:
        return display.render("game", game=self, title=rules_name(self.rules))
