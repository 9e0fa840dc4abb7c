"""What one cell of a class's sheet says: faces, a count, or the meaning of a heading."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise

NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
WORDS = {word: value for value, word in enumerate(NUMBER_WORDS.split(), 1)}
UNKNOWN = {"n/a", "na", "null", "nan", "absent"}  # which a tally must not take for 0
NOTHING = {"", "-", "–", "—", "none", *UNKNOWN}
TOTALS = r"sums?|(?:sub)?totals?|tot|somme|\w*summe|suma|gesamt"
LIST_NUMBER = re.compile(r"#\d+|\d+:")
LONG_RUN = 4  # digits; a run this long is a list of rolls, and not a slip or a sum
ALSO_NAMES = ("max", "min")
GROUPS = "group|table|team|pair|player|student|pupil|class|period|seat|groupe|equipe|gruppe|grupo"
NUMBERED = re.compile(rf"(?:{GROUPS}|turn|round|trial|game|day) \d+\b", re.IGNORECASE)

_PIPS = {ord(pips): f" {face} " for face, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)}


def tidy(cell: str) -> str:
    return cell.strip("'\"=*[]() \u00a0").casefold()


def is_blank(cell: str) -> bool:
    return tidy(cell) in NOTHING


def whole(cell: str) -> int | None:
    """A whole number, as a digit or a word, even if a spreadsheet has added ".0"."""
    if cell.isdecimal() and len(cell) <= 9:
        return int(cell)
    text = tidy(cell)
    if found := re.fullmatch(r"(\d{1,9})(?:[.,]0{1,2})?", text):
        return int(found[1])
    if re.fullmatch(r"\d(\.\d+)?e\+0[0-8]", text) and float(text).is_integer():
        return int(float(text))
    return WORDS.get(text)


def count(cell: str) -> int | None:
    """A tally: a whole number, perhaps with thousands marked, or tally marks."""
    text = "".join(cell.split())
    if text.isdecimal():
        return whole(text)
    if re.fullmatch(r"\d{1,3}([,.']\d{3}){1,2}", text):
        return int(re.sub(r"\D", "", text))
    if re.fullmatch(r"[|/\\IlxX✓卌]+", text):
        return len(text) + 4 * text.count("卌")
    return whole(text)


def figure(cell: str) -> float | None:
    """A mean or a percentage, with a decimal point or comma."""
    found = re.fullmatch(r"(\d{0,9}[.,]?\d{1,20}) ?%?", cell)
    return float(found[1].replace(",", ".")) if found else None


def numbers(cell: str) -> list[str] | None:
    """The numbers listed in a cell, as digits, or None if it holds anything else."""
    if (single := whole(cell)) is not None:
        return [str(single)]
    text = tidy(cell).translate(_PIPS).rstrip(".")
    if re.fullmatch(r"-\d+|\d+/\d+/(\d{4}|[2-9]\d)|\d{4}-\d+-\d+", text):
        return None
    parts = [part for part in re.split(r"[\s,;+/&>→-]+", text) if part not in ("", "and", "hold")]
    digits = [part if part.isdecimal() else str(WORDS.get(part, "")) for part in parts]
    return digits if digits and all(digits) else None


def face(number: int, sides: int) -> int | None:
    """The face that a number stands for. Most ten-sided dice show 0 for ten."""
    if number == 0 and sides == 10:
        return 10
    return number if 1 <= number <= sides else None


def faces(cell: str, sides: int, shortest_run: int = LONG_RUN) -> list[int] | None:
    """The rolls in a cell, or None if any part of it is not a face of this die."""
    found: list[int] = []
    for digits in numbers(cell) or ():
        run = sides <= 9 and len(digits) >= shortest_run
        found += map(int, digits) if run else [int(digits[:9])]
    meant = {number: face(number, sides) or 0 for number in set(found)}
    return list(map(meant.__getitem__, found)) if meant and all(meant.values()) else None


def rises(numbers: Sequence[int]) -> bool:
    return all(a < b for a, b in pairwise(numbers))


def are_sums(numbers: Sequence[int], sides: int) -> bool:
    """Whether these list, in order, sums that two to four dice can make and one die cannot."""
    if len(numbers) < 4 or not rises(numbers):
        return False
    lowest, highest = numbers[0], numbers[-1]
    return 2 <= lowest <= 2 * sides - 3 and sides < highest <= min(lowest, 4) * sides


def is_data(cell: str) -> bool:
    """Whether a cell holds numbers of any kind, or a formula's error, and so is no heading."""
    return numbers(cell) is not None or bool(re.fullmatch(r"-?[\d.,]*\d%?|#\S+!|#N/A", cell))


class Heading(Enum):
    SUM = auto()
    WORKED_OUT = auto()
    ABOUT = auto()
    NUMBERING = auto()
    GROUP = auto()
    COUNT = auto()
    FACE = auto()
    ROLL = auto()
    UNKNOWN = auto()


STATISTICS = (Heading.SUM, Heading.WORKED_OUT, Heading.COUNT)
_HEADINGS = {  # the first that fits wins; `^` and `$` make a word the whole heading
    Heading.SUM: rf"{TOTALS}|added|altogether|combined",
    Heading.WORKED_OUT: r"mean|average|avg|median|mode|range|m(ax|in)imum|m(ax|in) \w+"
    r"|diff(erence)?|product|percent(age)?|share|proportion|fraction|relative|expected|cumulative"
    r"|running|probability|points?|pts|bank(ed)?|moyenne|mittelwert|promedio|guess|predict\w*"
    r"|highest|lowest|best|worst|until|before|streak|in a row|(game|turn|round|final) score",
    Heading.ABOUT: r"time(stamp)?|date|day|week|seconds|minutes|age|year|grade|id|e ?mail|sides"
    r"|type|colou?r|notes?|comments?|threshold|hold at",
    Heading.NUMBERING: r"^((roll|throw|toss|turn|round|trial|row|game|attempt) )?(no|nr|num|n|#)$"
    r"|^(turn|round|trial|row|game|attempt|try|go|index|order|line|entry)( number)?$"
    r"|^((die|dice) )?(roll|throw|toss) (number|no|#)$|^unnamed 0$",
    Heading.GROUP: rf"^((your|which|what is your) )?({GROUPS}|name|nickname|initials)"
    r"( (name|number|no|#))?$",
    Heading.COUNT: r"counts?|freq(uency)?|tally|tallies|(?<!\d )times|how (many|often)|observed"
    r"|(number|no|#) of|^\d+ s$|ones|twos|threes|fours|fives|sixes"
    r"|occurrences|effectif|anzahl|haufigkeit|frecuencia",
    Heading.FACE: r"faces?|side|outcomes?|results?|value|pips|spots|^number$|^score$|augenzahl",
    Heading.ROLL: r"roll\w*|die|dice|throws?|thrown|threw|toss(es)?|d\d+|^de( \d+)?$|wurf(el)?|dado"
    r"|did you get|landed|lancer|tirada|lanzamiento",
}
_OCCASION = re.compile(r"\b((year|grade|day|week) \d+|(this|each|first|second|third) time)\b")
_PATTERNS = {kind: re.compile(rf"(?<!\w)(?:{words})(?!\w)") for kind, words in _HEADINGS.items()}


def plain(heading: str) -> str:
    """Lower case, with no accents, brackets or punctuation, and `Die1` as `die 1`."""
    text = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200]))
    text = re.sub(r"[\u0300-\u036f]", "", text).casefold()
    return " ".join(re.findall(r"\bd\d+|[^\W\d_]+|\d+|#", text))


def meaning(heading: str) -> Heading:
    if "%" in heading:
        return Heading.WORKED_OUT
    if "+" in heading and whole(heading) is None:
        return Heading.SUM
    text = _OCCASION.sub("", plain(heading)).strip()
    return next((kind for kind, words in _PATTERNS.items() if words.search(text)), Heading.UNKNOWN)


def mentions_rolls(heading: str) -> bool:
    return bool(_PATTERNS[Heading.ROLL].search(plain(heading)))


def tallied_face(heading: str) -> int | None:
    """The face whose tally a heading names: "3s", "Threes", "Number of 3's", "Face 3", "⚂"."""
    if (number := whole(heading[:200])) is not None:
        return number
    text = plain(heading[:200].translate(_PIPS))
    found = re.fullmatch(
        r"(?:(?:number of|no of|# of|#|count of|count|how many|face|rolled an?) )?(\w+?)(?: ?e?s)?",
        text,
    )
    if not found:
        return None
    return whole(f"{found[1]}e") if whole(found[1]) is None else whole(found[1])


def counts_a_face(heading: str) -> bool:
    """Whether a heading such as "Double sixes" is about one face, and so cannot count them all."""
    named = re.search(r"\b(\d+ s|ones|twos|threes|fours|fives|sixes)\b", plain(heading))
    return bool(named or tallied_face(heading))


def names_every_face(headings: Iterable[str], sides: int) -> bool:
    return sorted(filter(None, map(tallied_face, headings))) == list(range(1, sides + 1))
