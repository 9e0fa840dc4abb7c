"""The errors that a user is told of, by their cause, and the check that most arguments need."""

from numbers import Integral


class PigError(ValueError):
    """The base of every error that a user is told of, in words that a student can read.

    It is for catching. What is raised is a subclass, which names the cause.
    """


class InputError(PigError):
    """An argument, a move, a typed value or a file is wrong or unclear."""


class TooLargeError(PigError):
    """A sound request is past a limit of size, time or memory."""


class UnsuitableRulesError(PigError):
    """The rules are sound, but they leave a question with nothing to find out."""


class NotAllowedError(PigError):
    """An action is refused: a locked class, a press that came late, or too many tries."""


class StorageError(PigError):
    """The rooms could not be read or saved. It says nothing about who belongs in them."""


def whole_number(value: object, what: str, least: int, most: int | None = None) -> int:
    """Return `value` as an int, or explain why it cannot be `what`."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if least <= number and (most is None or number <= most):
            return number
    span = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise InputError(f"{what} must be a whole number {span}, not {value!r}.")
