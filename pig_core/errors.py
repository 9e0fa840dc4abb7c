"""The one error that the engine raises, and the check that most arguments need."""

from numbers import Integral


class PigError(ValueError):
    """Something the game cannot do, said in words that a student can read."""


def whole_number(value: object, what: str, least: int, most: int | None = None) -> int:
    """Return `value` as an int, or explain why it cannot be `what`."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if least <= number and (most is None or number <= most):
            return number
    span = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise PigError(f"{what} must be a whole number {span}, not {value!r}.")
