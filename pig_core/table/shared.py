"""A table whose players are each on a device of their own.

It holds no seed, so nothing that is drawn from it can give a throw away. The two methods that
throw dice are lent one.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, NamedTuple, Self

from pig_core.errors import InputError, NotAllowedError, TooLargeError
from pig_core.game import HOLD, Position
from pig_core.rules import Rules
from pig_core.strategies import MAX_PLAYERS, computer_holds
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER
from pig_core.table.seating import Seat, Table

STAND_IN = "goat"  # the level that plays for whoever has gone, and against whoever is alone
LONGEST_GAME = 3_000  # moves
MAX_GAMES, MAX_ARRIVALS = 100, 60  # at one table
MOVE_PATIENCE, HOST_PATIENCE = 30, 120  # seconds before the others may go on without someone
NO_SEED = 0
NAMELESS = "Someone"

Status = Literal["here", "away", "left", "removed"]  # "away": the others went on without them


class MoveId(NamedTuple):
    """The identity of a move, which a press names so that it cannot count for another."""

    game: int  # from 0; -1 before the first
    moves: int


@dataclass(frozen=True)
class Person:
    name: str
    status: Status = "here"
    last_move: MoveId | None = None

    @property
    def has_gone(self) -> bool:
        return self.status in ("left", "removed")


@dataclass(frozen=True)
class SharedTable:
    """A table's people and game. A person is known by their index in `people`, which only grows."""

    rules: Rules
    people: tuple[Person, ...] = ()
    computers: tuple[str, ...] = ()  # the levels that will play in the next game
    match: Match | None = None
    seated: tuple[int, ...] = ()  # the people in that match, by seat. Computers sit after them
    by_people: tuple[bool, ...] = ()  # for each of its moves, whether a person really made it

    @property
    def here(self) -> list[int]:
        return [number for number, one in enumerate(self.people) if one.status == "here"]

    @property
    def members(self) -> list[int]:
        """The people who are here, or are away but have kept their place."""
        return [number for number, one in enumerate(self.people) if not one.has_gone]

    @property
    def waiting(self) -> list[int]:
        """The people who are here, but came too late for this game."""
        return [person for person in self.here if person not in self.seated]

    @property
    def stand_ins(self) -> list[int]:
        """The seats of people who are not here, which a computer plays."""
        return [seat for seat, person in enumerate(self.seated) if person not in self.here]

    @property
    def host(self) -> int | None:
        """The first to have come, of the people who are here."""
        return next(iter(self.here), None)

    @property
    def free_seats(self) -> int:
        return MAX_PLAYERS - len(self.members) - len(self.computers)

    @property
    def move_id(self) -> MoveId:
        return MoveId(self.match.deal, len(self.match.throws)) if self.match else MoveId(-1, 0)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, or is too long to go on."""
        ended = self.match is not None and self.match.game.is_over
        return ended or self.move_id.moves >= LONGEST_GAME

    @property
    def playing(self) -> bool:
        """Whether a game is going on. It stops while all its people are gone."""
        return not self.is_over and not set(self.seated).isdisjoint(self.here)

    @property
    def awaited(self) -> int | None:
        """The person who is holding everyone up: the one to move, or the host who is to start."""
        if self.match is None:
            return self.host
        seat = self.match.game.to_play
        return self.seated[seat] if self.playing and seat < len(self.seated) else None

    @property
    def awaits_computer(self) -> bool:
        """Whether the next move is a computer's, or a stand-in's."""
        return self.playing and self.awaited not in self.here

    @property
    def patience(self) -> int:
        """The seconds to wait for a person, with one more for each computer move to watch."""
        if self.match is None:
            return HOST_PATIENCE
        return MOVE_PATIENCE + (*reversed(self.by_people), True).index(True)

    def person(self, number: int) -> Person:
        if number not in range(len(self.people)):
            raise InputError("There is no such player at this table.")
        return self.people[number]

    def seat_of(self, person: int) -> int | None:
        return self.seated.index(person) if person in self.seated else None

    def played_every_move(self, seat: int) -> bool:
        """Whether the person in this seat made all its moves, and no computer made any."""
        moves = zip(self.match.game.moves if self.match else (), self.by_people, strict=True)
        return all(real for move, real in moves if move.seat == seat)

    # Coming and going

    def joined_by(self, name: str) -> Self:
        """The table with a newcomer last. If a game is on, they watch it and play in the next."""
        if len(self.people) >= MAX_ARRIVALS:
            raise TooLargeError("Too many people have come and gone at that table. Open a new one.")
        arrived = replace(self, people=(*self.people, Person(name, "left")))
        return arrived.with_player_rejoined(len(self.people))

    def with_player_rejoined(self, person: int) -> Self:
        """The table with a person back, in their seat if they have one. A computer makes room."""
        if self.people[person].status == "removed":
            raise NotAllowedError("The host has taken you off that table.")
        back = self.with_status(person, "here")
        if (room := MAX_PLAYERS - len(back.members)) < 0:
            raise TooLargeError(f"That table is full. It has {MAX_PLAYERS} players already.")
        return replace(back, computers=self.computers[:room])

    def with_status(self, person: int, status: Status) -> Self:
        return self._with_person(person, replace(self.person(person), status=status))

    def with_erased(self, person: int) -> Self:
        """The table with a person's name erased. Their moves stay."""
        return self._with_person(person, Person(NAMELESS, "removed")).with_renamed(person, NAMELESS)

    def with_renamed(self, person: int, name: str) -> Self:
        renamed = self._with_person(person, replace(self.person(person), name=name))
        if self.match is None or (seat := self.seat_of(person)) is None:
            return renamed
        table = self.match.table.with_seat(seat, Seat(name=name))
        return replace(renamed, match=replace(self.match, table=table))

    def _with_person(self, number: int, person: Person) -> Self:
        return replace(self, people=(*self.people[:number], person, *self.people[number + 1 :]))

    def with_computers(self, levels: tuple[str, ...]) -> Self:
        if not set(levels) <= set(LADDER):
            raise InputError(f"A computer must be one of: {', '.join(LADDER)}.")
        if len(self.members) + len(levels) > MAX_PLAYERS:
            raise TooLargeError(f"This table is full. It has {MAX_PLAYERS} seats.")
        return replace(self, computers=levels)

    def with_goal(self, goal: int) -> Self:
        if self.rules.rounds:
            raise NotAllowedError("This table plays a number of rounds, so it has no goal.")
        return replace(self, rules=replace(self.rules, goal=goal))

    def with_rounds(self, rounds: int) -> Self:
        if not self.rules.rounds:
            raise NotAllowedError("This table plays to a goal, so it has no set rounds.")
        return replace(self, rules=replace(self.rules, rounds=rounds))

    # Playing

    def next_game(self) -> Self:
        """The table with a new game for all who are here. The same people carry on the series."""
        if self.playing:
            raise NotAllowedError("This game is not over yet.")
        if self.move_id.game + 1 >= MAX_GAMES:
            raise TooLargeError(f"A table can play {MAX_GAMES} games. Open a new one to go on.")
        seated = tuple(self.here)
        levels = self.computers or (STAND_IN,) * (len(seated) < 2)
        table = Table((*(Seat(name=self.people[one].name) for one in seated), *map(Seat, levels)))
        match = Match(self.rules, table, NO_SEED)
        if self.match:
            last = replace(self.match, ends_series=seated != self.seated)
            match = last.next_game(self.rules, table, None)
        return replace(self, match=match, seated=seated, by_people=())

    def has_counted(self, person: int, holds: bool, at: MoveId) -> bool:
        """Whether a person has made this very move already."""
        if self.match is None or at.game != self.move_id.game:
            return at == self.people[person].last_move
        if not 0 <= at.moves < self.move_id.moves:
            return False
        move = self.match.game.moves[at.moves]
        return self.by_people[at.moves] and (move.seat, move.held) == (self.seat_of(person), holds)

    def after_move(self, person: int, holds: bool, at: MoveId, seed: int) -> Self:
        if self.has_counted(person, holds, at):
            return self
        if self.match is None or at != self.move_id or not self.playing:
            raise NotAllowedError("The game had moved on, so that press did not count.")
        if person != self.awaited:
            raise NotAllowedError("It is not your turn.")
        throw = HOLD if holds else replace(self.match, seed=seed).roll().throws[-1]
        moved = self._with_person(person, replace(self.people[person], last_move=at))
        return replace(moved, match=self.match.play(throw), by_people=(*self.by_people, True))

    def after_computers(self, seed: int) -> Self:
        """The table once computers and stand-ins have played up to a present person's turn."""
        if self.match is None or not self.awaits_computer:
            return self
        table = self.match.table
        for seat in self.stand_ins:
            table = table.with_seat(seat, Seat(STAND_IN))
        game = replace(self.match, table=table, seed=seed).played_out(LONGEST_GAME)
        throws = tuple(move.faces for move in game.moves)
        by_people = self.by_people + (False,) * (len(throws) - self.move_id.moves)
        return replace(self, match=replace(self.match, throws=throws), by_people=by_people)

    def precompute_strategies(self) -> None:
        """Work out and cache the computers' strategies, which can take seconds."""
        playing = (seat.player for seat in self.match.table.seats) if self.match else ()
        levels = {STAND_IN, *self.computers, *playing} & set(LADDER)
        now = {self.match.rules} if self.match and not self.is_over else set()
        for rules, level in product(now if self.playing else {*now, self.rules}, levels):
            strategy = LADDER[level].strategy_for(rules)
            computer_holds(strategy, Position.start(rules).situation(rules))
