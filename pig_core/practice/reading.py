"""Reading a typed answer as a number. What could mean two things is refused, with the reason."""

import re
import unicodedata
from collections.abc import Collection
from fractions import Fraction
from typing import Literal, NamedTuple

from pig_core.errors import InputError
from pig_core.practice.model import Quantity
from pig_core.practice.numerals import roundings

MOST_CHARACTERS = 60

HOW_TO_WRITE: dict[Quantity, str] = {
    "probability": "Type a fraction with /, a decimal, or a percentage with %.",
    "count": "Type how many, as a whole number.",
    "points": "Type a number of points. It can be a decimal.",
}
RATIO = (
    "That is a ratio, which compares one part with another. "
    "A probability compares one part with the whole. Write it as a fraction, with /."
)

SIGNS = str.maketrans("\\\u2044\u2215÷−–\u2236\u066b\u066a\u3002", "////--:.%.")
LEAD_IN = re.compile(r"^(?:(?:it is|it's|its|about|around|roughly|approx(?:imately|\.)?|an?)\b ?)+")
UNITS = ("chance", "probability", "time", "point", "pt", "on", "average", "per", "a", "go", "game")
NUMBER = r"(\d[\d., ]*?|[.,]\d+)"
FRACTION = re.compile(rf"{NUMBER} ?(/|in|out ?of|of|over|chances? in|in every) ?{NUMBER}")
MIXED = re.compile(r"(\d+) (?:and )?(\d+) ?/ ?(\d+)")
SMALL_FRACTION = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[\u2044/][₀-₉]+")
RECURRING = re.compile(
    r"(?<=[.,])(\d*?)(\d)(?:\.{3}(?!\d)|[\u0305\u0307]| ?(?:recurring|repeating))"
)
ALSO_IN_BRACKETS = re.compile(r"(?<=[\d%]) \(([^()]*)\)$")
SUM = re.compile(r"[\d)] ?[-+*×x^] ?[\d(.]")
PERCENT = re.compile(r"(.+?) ?(?:%|per ?cent)|% ?(.+)")
THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. ])\d{3}(?:\1\d{3})*")
DECIMAL = re.compile(r"(\d*)(?: ?[.,] ?(\d+))?")


class Reading(NamedTuple):
    """A number, and how it was written."""

    value: Fraction
    places: int | None = None  # decimal places, which are 3 for 37.5%. Most fractions have none
    form: Literal["plain", "percent", "fraction"] = "plain"
    out_of: Fraction | None = None  # the 8 of "3 in 8" or "3 out of 8"

    def stands_for(self, value: Fraction) -> bool:
        """Whether this is the value, or the value rounded or cut short, however roughly."""
        if self.places is None:
            return self.value == value
        return self.value in roundings(value, self.places)


def read(typed: str, quantity: Quantity, units: Collection[str] = ()) -> Reading:
    """The number in an answer, which may be followed by words for its unit.

    It may be written in several ways, such as "3/8 = 0.375", if they agree.
    """
    if len(typed) > MOST_CHARACTERS:
        raise InputError(f"That is too long: an answer has at most {MOST_CHARACTERS} characters.")
    text = re.sub(r"^(?:p ?\(.*?\)|[a-z ]*) ?[=≈~]", "", _plain(typed))
    if not text.strip():
        raise InputError(f"There is no answer yet. {HOW_TO_WRITE[quantity]}")
    *earlier, last = re.split("[=≈]| or ", ALSO_IN_BRACKETS.sub(r"=\1", text))
    forms = [*(one for one in earlier if not SUM.search(one)), last]  # a sum is their working
    readings = [_number(_bare(one, units), quantity) for one in forms]
    finest = max(readings, key=lambda one: (one.places is None, one.places or 0))
    if not all(one.stands_for(finest.value) for one in readings):
        raise InputError("Those numbers are not equal. Type just one answer.")
    return finest


def _plain(typed: str) -> str:
    """The text in lower case, with ordinary digits, signs and spaces."""
    spaced = SMALL_FRACTION.sub(lambda found: " " + _fold(found[0]), typed)
    if any(unicodedata.category(one) == "No" for one in spaced):  # or 1/2² would be 1/22
        raise InputError("Work it out, and type one number with ordinary digits.")
    shown = (one for one in _fold(spaced) if unicodedata.category(one) != "Cf")
    text = "".join(str(unicodedata.decimal(one, one)) for one in shown)
    return " ".join(RECURRING.sub(_written_out, text.translate(SIGNS).casefold()).split())


def _written_out(recurring: re.Match[str]) -> str:
    """The decimals of "0.3 recurring". Longer ones are precise enough without their mark."""
    before, last = recurring.groups()
    return before + last if before else last * 4


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _bare(text: str, units: Collection[str]) -> str:
    """A number without the words around it, as in "about 75 blues."."""
    known = {f"{unit}{ending}" for unit in (*UNITS, *units) for ending in ("", "s", "es")}
    words = re.sub(r"(?<=[\d%])(?=[a-z])", " ", LEAD_IN.sub("", text.strip().rstrip(".!?"))).split()
    while words and words[-1] in known:
        words.pop()
    return " ".join(words)


def _number(text: str, quantity: Quantity) -> Reading:
    if quantity == "probability" and re.fullmatch("50 ?[-/ ] ?50", text):
        raise InputError(RATIO)
    if re.match(r"- ?[\d.,]", text):
        size = _number(text[1:].strip(), quantity)
        return size._replace(value=-size.value)
    if percent := PERCENT.fullmatch(text):
        share = _unsigned(percent[1] or percent[2], quantity)
        places = None if share.places is None else share.places + 2
        return Reading(share.value / 100, places, "percent")
    return _unsigned(text, quantity)


def _unsigned(text: str, quantity: Quantity) -> Reading:
    if (mixed := MIXED.fullmatch(text)) and int(mixed[2]) < int(mixed[3]):
        return Reading(int(mixed[1]) + Fraction(int(mixed[2]), int(mixed[3])), None, "fraction")
    if fraction := FRACTION.fullmatch(text):
        top, bottom = (_decimal(fraction[at], quantity, whole=True) for at in (1, 3))
        if not bottom.value:
            raise InputError("A fraction cannot have 0 on the bottom.")
        places = (top.places or 0) + 2 if bottom.value == 100 else None  # as for a percentage
        out_of = None if fraction[2] in ("/", "over") else bottom.value
        return Reading(top.value / bottom.value, places, "fraction", out_of)
    return _decimal(text, quantity, whole=quantity == "count")


def _decimal(text: str, quantity: Quantity, whole: bool) -> Reading:
    """A plain number. Where a `whole` one is expected, a comma or a space may mark thousands."""
    if grouped := THOUSANDS.fullmatch(text):
        if whole and grouped[1] != ".":
            return Reading(Fraction(text.replace(grouped[1], "")), 0)
        if grouped[1] == ("." if whole else ","):
            raise InputError(
                f"{text} could mean two things. Leave the mark out for thousands, "
                f"or use {'fewer places' if whole else 'a point'} for a decimal."
            )
    if not text or not (found := DECIMAL.fullmatch(text)):
        raise InputError(_why_unreadable(text, quantity))
    decimals = found[2] or ""
    return Reading(Fraction(int(found[1] + decimals), 10 ** len(decimals)), len(decimals))


def _why_unreadable(text: str, quantity: Quantity) -> str:
    if re.fullmatch(r"[\d.]+(?: ?(?::|to) ?[\d.]+)+", text):
        if quantity == "probability":
            return RATIO
        return f"That is a ratio. {HOW_TO_WRITE[quantity]}"
    if SUM.search(text):
        return f"Work it out, and type one number. {HOW_TO_WRITE[quantity]}"
    if not re.search(r"\d", text):
        return f"Use digits for your answer. {HOW_TO_WRITE[quantity]}"
    return f"That cannot be read as one number. {HOW_TO_WRITE[quantity]}"
