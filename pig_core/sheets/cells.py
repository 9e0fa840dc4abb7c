"""Parsing one cell of a sheet: faces, a count, or some other kind of thing."""

import re
from difflib import get_close_matches
from enum import Enum, auto

NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
WORDS = {word: value for value, word in enumerate(NUMBER_WORDS.split(), 1)}
PIPS = {ord(pips): f" {face} " for face, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
LONG_RUN = 4  # digits; a run this long is a list of rolls, and not a slip or a sum

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|\w*ber)?\b"
DATE = (
    r"\d\d?[/.]\d\d?[/.](?:\d{4}|[1-9]\d)\b|\d\d?-\d\d?-\d{4}|\d{4}[-/.]\d\d?[-/.]\d\d?"
    rf"|\d\d?:\d\d(?::\d\d| ?[ap]m)|\d\d?(?:st|nd|rd|th)?[ -]{_MONTH}(?![ :]*\d\b)"
)
TIMES = "(?:times?|mal|fois|veces)"
STROKE = r"(?:HHT|HHH|THL|[|/\\Il𝍷]\u0336?[-~]?|[卌正𝍸xX✓✔•*🎲])"
_FIVE_MARKS = re.compile(r"(?:[|/\\Il]\u0336){4}|-?[|/\\Il]{4}[-~]|[卌正𝍸]|HHT|HHH|THL")
_WHEN = re.compile(rf"(?:{DATE}|\d\d?:\d\d$)")
_FIGURE = re.compile(r"-?\d*[.,]?\d+ ?%|-?\d*\.\d+|-\d+|\d,\d\d+")
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?e\+\d+")
_LOOSE_PAIR = re.compile(r"\d+[,/-]\d+")  # two rolls, or a decimal, a fraction or a date


class Kind(Enum):
    BLANK = auto()
    MISSING = auto()  # such as "n/a", which a tally must not take for 0
    NUMBERS = auto()
    MARKS = auto()
    FIGURE = auto()  # a decimal or a percentage
    DATE = auto()
    TEXT = auto()


DATA = (Kind.NUMBERS, Kind.MARKS, Kind.FIGURE, Kind.MISSING)
EMPTY = (Kind.BLANK, Kind.MISSING)


def tidy(cell: str) -> str:
    return cell.strip("'\"=*[](){} \u00a0").casefold()


def kind(cell: str) -> Kind:
    if (cell := cell[:500]).isdecimal():
        return Kind.NUMBERS
    text = tidy(cell)
    if marks(cell) and not (len(cell) == 1 and cell.isalpha()):
        return Kind.MARKS
    if not text.strip("-–—_:") or text == "none":
        return Kind.BLANK
    if text in ("#n/a", "n/a", "na", "null", "nan", "absent", "?"):
        return Kind.MISSING
    if _WHEN.match(text):
        return Kind.DATE
    if whole(cell) is None and _FIGURE.fullmatch(text):
        return Kind.FIGURE
    if numbers(cell) or is_broken(cell) or is_list_number(cell) or re.fullmatch(r"#\S+!", text):
        return Kind.NUMBERS
    return Kind.TEXT


def is_text(cell: str) -> bool:
    return kind(cell) == Kind.TEXT


def whole(cell: str) -> int | None:
    """A whole number, in digits or as a word, even if a spreadsheet has added ".0"."""
    text = tidy(cell[:40])
    if found := re.fullmatch(r"(\d{1,9})(?:[.,]0{1,2})?", text):
        return int(found[1])
    if re.fullmatch(r"\d(\.\d+)?e\+0[0-2]", text) and float(text).is_integer():
        return int(float(text))
    return WORDS.get(text)


def is_list_number(cell: str) -> bool:
    """Whether it is "2:", "2)" or "2.", which is a face or a place in a list, and never a roll."""
    return bool(re.fullmatch(r"\d+(?:[:)]|\.)", cell))


def marks(cell: str) -> int | None:
    """The number that tally marks, or "3 times", stand for. Four struck through make five."""
    if times := re.fullmatch(rf"(\w+) {TIMES}", cell):
        return whole(times[1])
    cell = cell.replace("1", "|") if re.fullmatch(r"1{5}( 1+)+", cell) else cell
    text = _FIVE_MARKS.sub("|||||", cell).replace(" ", "")
    return len(text) if re.fullmatch(r"[|/\\Il𝍷]+|[xX✓✔•*🎲]+", text) else None


def marks_as_meant(cell: str) -> int | None:
    """The count, if 1s are marks, and four marks before a gap are a bundle of five."""
    marked = cell if cell.strip("1 ") else cell.replace("1", "|")
    return count(re.sub(r"(?<!\S)[|/Il]{4}(?= )", "|||||", marked))


def count(cell: str) -> int | None:
    """A tally's count: a whole number, perhaps with thousands marked, or tally marks."""
    if re.fullmatch(r"[1-9]\d{0,2}([,.' \u00a0\u202f]\d{3}){1,2}", cell):
        return int(re.sub(r"\D", "", cell))
    return marks(cell) or whole(cell)


def numbers(cell: str) -> list[str]:
    """The numbers that a cell lists, as digits. There are none if it holds anything else."""
    if (single := whole(cell)) is not None:
        return [str(single)]
    parts = re.split(r"[\s,;+/&>→()-]+", tidy(cell).translate(PIPS).rstrip("."))
    digits = [str(WORDS.get(part, part)) for part in parts if part not in ("", "and", "hold")]
    return digits if all(map(str.isdecimal, digits)) and not cell.startswith("-") else []


def face(number: int | None, sides: int) -> int | None:
    """The face that a number stands for. Most ten-sided dice show 0 for ten."""
    if number == 0 and sides == 10:
        return 10
    return number if number and number <= sides else None


def faces(cell: str, sides: int, among_lists: bool = False) -> list[int]:
    """The rolls in a cell. There are none if any part of it is not a face of this die.

    Only `among_lists` are "52", "2,5" and "3/4" two rolls.
    """
    if is_list_number(cell) or _WHEN.match(cell) or re.fullmatch(r"\d,\d\d+", cell):
        return []
    if _LOOSE_PAIR.fullmatch(cell) and whole(cell) is None and not among_lists:
        return []
    found: list[int] = []
    is_pair_with_ten = among_lists and sides == 10 and _LOOSE_PAIR.fullmatch(cell)
    for digits in re.findall(r"\d+", cell) if is_pair_with_ten else numbers(cell):
        is_run = sides <= 9 and len(digits) >= (2 if among_lists else LONG_RUN)
        found += map(int, digits) if is_run else [int(digits[:9])]
    meant = {number: face(number, sides) or 0 for number in set(found)}
    return list(map(meant.__getitem__, found)) if all(meant.values()) else []


def faces_within(cell: str, sides: int) -> list[int]:
    """The rolls in a cell that may also have words, such as "Ann rolled a 4"."""
    parts = re.findall(r"\b\d+(?:\.\d+)?\b|[^\W\d]\w*|[⚀-⚅]", cell)
    return [roll for part in parts for roll in faces(part, sides, among_lists=True)]


def are_lists(sample: list[str]) -> bool:
    """Whether cells usually hold several rolls. "3,5", "2,5" and "4,5" are halves instead."""
    long = [c for c in sample if len(c) > 2 and "." not in c and c[-1].isdecimal() and numbers(c)]
    if all(map(_LOOSE_PAIR.fullmatch, long)):
        return 2 * len(long) > len(sample) and len({cell[-1] for cell in long}) > 1
    return len(long) >= min(max(2, len(sample) / 3), len(sample))


def are_in_order(numbers: list[int]) -> bool:
    """Whether numbers run up or down, each once. A ten-sided die's 0 can be at either end."""
    orders = (numbers, [number or 10 for number in numbers])
    return any(sorted(set(order)) in (order, order[::-1]) for order in orders if order[1:])


def is_broken(cell: str) -> bool:
    """Whether a spreadsheet has spoilt it, as it turns a long run of rolls into 4.61325E+11."""
    return bool(_EXPONENT.fullmatch(tidy(cell))) and whole(cell) is None


def is_misspelt_face(cell: str, sides: int) -> bool:
    word, names = tidy(cell[:20]), list(WORDS)[:sides]
    return sorted(word) in map(sorted, names) or bool(get_close_matches(word, names, cutoff=0.7))
