"""The rulings on a sheet's rows, columns and cells, with their reasons and open questions."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from string import ascii_uppercase
from typing import Literal, NamedTuple, Self, get_args

from pig_core.sheets.labels import Meaning

Role = Literal["rolls", "tally", "marks", "faces", "group", "unused"]
Layout = Literal["rolls", "tally"]
ROLES: tuple[Role, ...] = get_args(Role)
COUNTED = ("rolls", "tally", "marks")
LETTERS = [high + low for high in ("", *ascii_uppercase) for low in ascii_uppercase]


RECORD_EACH_DIE = "A sum does not say which faces came up, so record each die."


class Reason(Enum):
    CHOSEN = "your choice"
    HEADINGS = "headings"
    BLANK = "blank"
    NOTE = "a title or a note"
    NAMES = "names"
    WORDS = "words"
    FACES = "the faces"
    NUMBERING = "numbering"
    ABOUT = "not about the rolls"
    GUESS = "a guess or example"
    TOTAL = "a total"
    WORKED_OUT = "worked out"
    REPEAT = "the same rolls again"
    NOT_FACES = "not faces of this die"
    NOT_COUNTS = "not counts"
    YES_OR_NO = "0 for no, 1 for yes"
    SUMS = "a tally of sums"
    BLANK_TALLY = "a tally with no counts"


NOT_ROLLED = {
    Meaning.GUESS: Reason.GUESS,
    Meaning.SUM: Reason.TOTAL,
    Meaning.WORKED_OUT: Reason.WORKED_OUT,
    Meaning.ABOUT: Reason.ABOUT,
    Meaning.NUMBERING: Reason.NUMBERING,
}


class Doubt(Enum):
    """A question about a sheet. `{places}` are the rows, columns or cells that it is about."""

    TALLY_OR_ROLLS = "What is in {places}? As they stand, these could be tallies or numbered rolls."
    OTHER_KIND = "What is in {places}? It may not be the same kind of thing as {other}."
    NAME_OR_FIGURE = "What is in {places}? The label could be a name, or mean something else."
    MAYBE_ROLLS = "What is in {places}? The heading does not say rolls, but these could be some."
    HOW_MANY = "What is in {places}? These could be faces, or points, or how many rolls there were."
    NOT_RANDOM = "What is in {places}? Its numbers are too orderly, or too low, to look like rolls."
    FOLLOWS = "What is in {places}? It could be rolls, or be worked out from the others."
    LIKE_A_GUESS = "What is in {places}? Its counts are so even that it could be a guess."
    FEW_FACES = "What is in {places}? Not all of its numbers are faces of this die."
    IN_WORDS = "Are there rolls in {places}? “{text}” could be a roll, or a name or a note."
    OTHER_TABLE = "What is in {places}? It looks like another table, perhaps of the same rolls."
    OTHER_DIE = "Should {places} count? “{text}” may be another kind of die."
    HIDDEN = "Should {places} count? The workbook hides it."
    ONES_AS_MARKS = "Are the 1s in {places} tally marks, as in “{text}”?"
    FOUR_MARKS = "Does a bundle of four marks in {places} stand for five, as in “{text}”?"
    ZERO_AND_TEN = "Is a 0 in {places} a ten? The sheet has 10s too."
    NO_TOP_FACE = "Did {sides} never come up? The tally stops at {places}."
    NOT_A_FACE = "“{text}” in {places} is not a face from 1 to {sides}."
    MAYBE_SUMS = f"{NOT_A_FACE} Are these sums of two dice? {RECORD_EACH_DIE}"
    SPOILT = "“{text}” in {places} has lost its rolls. In the spreadsheet, type them with spaces."
    NOT_A_COUNT = "“{text}” in {at} is not a count."
    NO_FACE = "The count in {places} is not for a face from 1 to {sides}."
    NO_COUNT = "Is {places} right? There is no count in {gap}, though {other} allows for one."
    DIFFERS = "Is {places} right? It matches {other}, except in {gap}."
    NO_ROLL = "Is {places} right? There is no roll in {gap}, but the sum in {other} counts one."
    WRONG_TOTAL = "Is {places} right? The counts add up to {found}, but {other} says {stated}."


class Place(NamedTuple):
    """A row, a column, or the cell where they cross. Rows count from 1, and columns from 0."""

    row: int | None = None
    column: int | None = None

    @classmethod
    def parse(cls, address: str) -> Self | None:
        """The place that a spreadsheet calls "3", "B" or "B3"."""
        if not (found := re.fullmatch(r"(?=.)([A-Z]{1,2})?([0-9]{1,7})?", address.upper())):
            return None
        return cls(
            int(found[2]) if found[2] else None, LETTERS.index(found[1]) if found[1] else None
        )

    @property
    def address(self) -> str:
        letter = "" if self.column is None else LETTERS[self.column]
        return letter + ("" if self.row is None else str(self.row))

    def __str__(self) -> str:
        row = [] if self.row is None else [f"row {self.row}"]
        return ", ".join(row if self.column is None else [*row, f"column {LETTERS[self.column]}"])


class Ruling(NamedTuple):
    role: Role
    why: Reason | Doubt | None = None


@dataclass(frozen=True)
class Choices:
    """A person's answers about a sheet, which overrule the reader."""

    roles: Mapping[Place, Role] = field(default_factory=dict)
    layout: Layout | None = None


def implied_layout(roles: list[Role]) -> Layout | None:
    if {"tally", "marks", "faces"}.intersection(roles):
        return "tally"
    return "rolls" if "rolls" in roles else None


class Ledger:
    """The rulings on a sheet. Only they decide what is counted, so they can be shown as they are.

    The first ruling on a place stands, and a person's choices come first.
    """

    def __init__(self, choices: Choices) -> None:
        self.chosen = choices.roles
        self.rulings = {place: Ruling(role, Reason.CHOSEN) for place, role in self.chosen.items()}
        self.questions: dict[Doubt, dict[Place, Mapping[str, object]]] = {}  # with their facts
        said = [role for place, role in self.chosen.items() if place.row is None]
        self.layout = choices.layout or implied_layout(said)

    def rule(
        self, where: Place | list[Place], role: Role, why: Reason | Doubt | None = None
    ) -> None:
        for place in where if isinstance(where, list) else [where]:
            self.rulings.setdefault(place, Ruling(role, why))

    def leave_out(self, where: Place | list[Place], why: Reason) -> None:
        self.rule(where, "unused", why)

    def ask(
        self, where: Place | list[Place], role: Role | None, doubt: Doubt, **facts: object
    ) -> None:
        """Raise a question about places that no person has spoken for. `role` is the likeliest."""
        for place in where if isinstance(where, list) else [where]:
            if place not in self.chosen:
                self.questions.setdefault(doubt, {}).setdefault(place, facts)
            if role:
                self.rule(place, role, doubt)

    def suspect(self, place: Place, doubt: Doubt, **facts: object) -> None:
        """Ask about a place that has no ruling yet, and is likeliest to be left out."""
        if place not in self.rulings:
            self.ask(place, "unused", doubt, **facts)

    def get(self, place: Place) -> Ruling | None:
        """A place's own ruling. A cell with none follows its row if that is out, or its column."""
        if place in self.rulings or None in place:
            return self.rulings.get(place)
        row, column = Place(place.row), Place(column=place.column)
        return self.get(row if self.is_out(row) else column)

    def is_out(self, place: Place) -> bool:
        return bool((ruling := self.get(place)) and ruling.role not in COUNTED)

    def why(self, place: Place) -> Reason | Doubt | None:
        return ruling.why if (ruling := self.get(place)) else None

    def singled_out(self) -> set[int | None]:
        """The rows that have a ruling on them or in them. All others follow their columns."""
        return {place.row for place in self.rulings}
