"""A table's seats and their players. The app stores these classes field by field."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from pig_core.errors import InputError, whole_number
from pig_core.rule_words.parser import parse_rule
from pig_core.rule_words.recipes import MAX_NAME, NamedRule
from pig_core.rules import MAX_GOAL, Rules
from pig_core.strategies import MAX_PLAYERS, Strategy
from pig_core.table.opponents import LADDER, MAX_CHASE, highest_threshold, tuned

PERSON, CUSTOM, MYSTERY, MINE = "person", "custom", "mystery", "mine"
PLAYERS = {  # what can fill a seat, with its name
    PERSON: "Person",
    **{key: level.name for key, level in LADDER.items()},
    CUSTOM: "Robot",
    MYSTERY: "Mystery",
    MINE: "Yours",
}


@dataclass(frozen=True)
class Seat:
    player: str = PERSON
    name: str = ""
    threshold: int = 15  # these two tune the custom computer
    chase: int = 0
    strategy: NamedRule | None = None  # a copy, so that deleting it in the lab cannot break a game

    def __post_init__(self) -> None:
        if self.player not in PLAYERS:
            raise InputError(f"The opponent must be one of: {', '.join(PLAYERS)}.")
        whole_number(len(self.name), "The length of a name", 0, MAX_NAME)
        whole_number(self.threshold, "The threshold", 1, MAX_GOAL)
        whole_number(self.chase, "The chase", 0, MAX_CHASE)
        if self.player == MINE and self.strategy is None:
            raise InputError("That opponent needs a rule to follow.")

    @property
    def title(self) -> str:
        return self.strategy.name if self.player == MINE and self.strategy else PLAYERS[self.player]

    @property
    def record_key(self) -> str:
        return f"{MINE}:{self.title}" if self.player == MINE else self.player

    def strategy_for(self, rules: Rules) -> Strategy | None:
        """This seat's strategy, or None for a person or a mystery."""
        if self.player == MINE and self.strategy:
            return parse_rule(self.strategy.rule)
        if self.player == CUSTOM:
            return tuned(min(self.threshold, highest_threshold(rules)), self.chase)
        return LADDER[self.player].strategy_for(rules) if self.player in LADDER else None


@dataclass(frozen=True)
class Table:
    seats: tuple[Seat, ...] = (Seat(), Seat("lamb"))
    first: int | Literal["lot", "roll"] = 0
    real_dice: bool = False

    def __post_init__(self) -> None:
        whole_number(len(self.seats), "The number of players", 2, MAX_PLAYERS)
        if isinstance(self.first, int):
            whole_number(self.first, "The seat that starts", 0, len(self.seats) - 1)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == PERSON]

    @property
    def lone_computer(self) -> int | None:
        """The computer's seat, if the table is one person against one computer."""
        return 1 - self.people[0] if (len(self.seats), len(self.people)) == (2, 1) else None

    @property
    def names(self) -> tuple[str, ...]:
        """A name for every seat. Names that clash are told apart by the seat's number."""
        names = [
            " ".join(seat.name.split()) or self._usual_name(number)
            for number, seat in enumerate(self.seats)
        ]
        return tuple(
            f"{name} ({number})" if names.count(name) > 1 else name
            for number, name in enumerate(names, 1)
        )

    def _usual_name(self, seat: int) -> str:
        if seat not in self.people:
            return self.seats[seat].title
        return "You" if len(self.people) == 1 else f"Player {seat + 1}"

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def resized(self, count: int) -> Self:
        seats = (self.seats + (Seat(),) * count)[:count]
        gone = isinstance(self.first, int) and self.first >= count
        return replace(self, seats=seats, first=0 if gone else self.first)

    def plays_like(self, other: "Table") -> bool:
        """Whether the tables differ only in what can change mid-game: names, and whose dice."""
        mine, theirs = ([replace(seat, name="") for seat in one.seats] for one in (self, other))
        return mine == theirs and self.first == other.first
