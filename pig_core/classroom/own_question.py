"""A teacher's own question: checking it as it is typed, and reading an answer to it."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, get_args

import msgspec

from pig_core.classroom.typed_text import one_line
from pig_core.errors import InputError, TooLargeError
from pig_core.practice import numerals, reading

Kind = Literal["words", "number", "choice"]
KINDS: tuple[Kind, ...] = get_args(Kind)

MAX_QUESTION, MAX_CHOICE, MAX_ANSWER = 300, 100, 500  # characters
MAX_CHOICES = 8
HOW_TO_WRITE = "Type one number, such as 12, 0.5, 1/6 or 50%."


class ValidAnswer(NamedTuple):
    """An answer that suits its question."""

    text: str
    number: float | None = None  # its value, if the question asks for one


@dataclass(frozen=True)
class OwnQuestion:
    """A question that is answered in words, with a number, or by one of its choices."""

    text: str
    kind: Kind = "words"
    choices: tuple[str, ...] = ()

    @classmethod
    def typed(cls, text: str, kind: Kind, choices: str = "") -> Self:
        """A question as a teacher typed it, with a choice on each line, or a `PigError`."""
        if not (text := one_line(text)):
            raise InputError("Type the question first.")
        if len(text) > MAX_QUESTION:
            raise TooLargeError(f"A question can have {MAX_QUESTION} characters at most.")
        return cls(text, kind, _choices(choices) if kind == "choice" else ())

    @classmethod
    def from_json(cls, saved: str) -> Self:
        return msgspec.json.decode(saved, type=cls)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def read(self, answer: str) -> ValidAnswer:
        """Read a typed answer, or a choice's words, or raise a `PigError` that says why not."""
        if not (text := one_line(answer)):
            raise InputError("Type your answer first.")
        if len(text) > MAX_ANSWER:
            raise TooLargeError(f"An answer can have {MAX_ANSWER} characters at most.")
        if self.kind == "choice" and text not in self.choices:
            raise InputError("That is not one of the choices.")
        return _number(text, self.text) if self.kind == "number" else ValidAnswer(text)


def _number(typed: str, question: str) -> ValidAnswer:
    """A number, which any of the question's words may follow. No word is kept with it."""
    units = re.findall(r"[^\W\d]+", question.casefold())
    try:
        try:
            found = reading.read(typed, "points", units)
        except InputError:  # only a count may have its thousands marked
            found = reading.read(typed, "count", units)
    except InputError as error:
        raise InputError(str(error).replace(reading.HOW_TO_WRITE["count"], HOW_TO_WRITE)) from None
    return ValidAnswer(_written(found), float(found.value))


def _written(number: reading.Reading) -> str:
    """A number as a fraction, a decimal or a percentage, whichever was typed."""
    if number.places is None or number.form == "fraction":
        return str(number.value)
    if number.form == "percent":
        return f"{numerals.decimal(100 * number.value, number.places)}%"
    return numerals.decimal(number.value, number.places)


def _choices(typed: str) -> tuple[str, ...]:
    choices = tuple(filter(None, map(one_line, typed.splitlines())))
    if len(choices) < 2:
        raise InputError("Give at least two choices, each on a line of its own.")
    if len(choices) > MAX_CHOICES:
        raise TooLargeError(f"A question can have {MAX_CHOICES} choices at most.")
    if max(map(len, choices)) > MAX_CHOICE:
        raise TooLargeError(f"A choice can have {MAX_CHOICE} characters at most.")
    if len(set(choices)) < len(choices):
        raise InputError("Two of the choices are the same.")
    return choices
