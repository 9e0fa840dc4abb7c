"""The meaning of a heading or a row's label, and whether several are of one kind.

Known words only save a question. A label that is not known is never a reason to leave anything out.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto

from pig_core.sheets import cells

GROUPS = (
    "group|table|team|pair|player|student|pupil|teacher|class|period|seat"
    "|groupe|[eé]quipe|gruppe|grupo"
)
TOTALS = r"sums?|(?:sub)?totals?|tot|somme|\w*summe|suma|gesamt"
OCCASIONS = "year|grade|day|week|lesson|room|age"


class Meaning(Enum):
    GUESS = auto()
    SUM = auto()
    WORKED_OUT = auto()
    ABOUT = auto()
    NUMBERING = auto()
    GROUP = auto()
    COUNT = auto()
    FACE = auto()
    ROLL = auto()
    UNKNOWN = auto()


HEADS_DATA = (Meaning.ROLL, Meaning.FACE, Meaning.COUNT)
_WORDS = {  # the first that fits wins; `^` and `$` make a word the whole label
    Meaning.GUESS: r"guess(es|ed)?|predict(ed|ions?)?|expect(ed|ation)?|estimate[ds]?|theor\w+"
    r"|forecasts?|hoped|example|^e g$|practice|simulated",
    Meaning.SUM: rf"{TOTALS}|added|altogether|combined",
    Meaning.WORKED_OUT: r"means?|averages?|avg|median|mode|range|m(ax|in)imum|m(ax|in) \w+"
    r"|diff(erence)?|product|percent\w*|share|proportion|fraction|relative|cumulative|running"
    r"|probability|points?|pts|bank(ed)?|(high|low)(er|est)|best|worst|winner|sorted|until"
    r"|before|streak|in a row|(game|turn|round|final) score|moyenne|mittelwert|promedio",
    Meaning.ABOUT: r"time(stamp)?|date|day|week|seconds|minutes|age|year|grade|id|e ?mail|sides"
    r"|type|colou?r|notes?|comments?|threshold|hold at",
    Meaning.NUMBERING: r"^((roll|throw|toss|turn|round|trial|row|game|attempt) )?(no|nr|num|n|#)$"
    r"|^(turn|round|trial|sample|row|game|attempt|try|go|index|order|line|entry)( number)?$"
    r"|^((die|dice) )?(roll|throw|toss) (number|no|#)$|^unnamed 0$",
    Meaning.GROUP: rf"^((your|which|what is your) )?({GROUPS}|names?|nickname|initials)"
    r"( (name|number|no|#))?$",
    Meaning.COUNT: r"counts?|freq(uency)?|tally|tallies|(?<!\d )times|how (many|often)|observed"
    r"|(number|no|#) of|^\d+ s$|ones|twos|threes|fours|fives|sixes|double"
    r"|occurrences|effectif|anzahl|haufigkeit|frecuencia",
    Meaning.FACE: r"faces?|side|outcomes?|results?|value|pips|spots|^number$|^score$|augenzahl",
    Meaning.ROLL: r"roll(s|ed)?|die|dice|throws?|thrown|threw|toss(es)?|d\d+|^de( \d+)?$|wurf(el)?"
    r"|dado|did you get|got|landed|actual|lancer|tirada|lanzamiento",
}
_PATTERNS = {kind: re.compile(rf"(?<!\w)(?:{words})(?!\w)") for kind, words in _WORDS.items()}
_ANY_WORD = re.compile(rf"(?<!\w)(?:{'|'.join(_WORDS.values())})(?!\w)")
_OCCASION = re.compile(rf"\b(({OCCASIONS}) \d+|(this|each|first|second|third) time)\b")
_FILLER = re.compile(r"\b(grand|class|column|row|whole|all|my|our|i|we|the|of|a|for|score|\d+)\b")
_TELLS_APART = re.compile(
    rf"\b(\d+|\w|{'|'.join(cells.WORDS)}|st|nd|rd|th|first|second|third|fourth|fifth|sixth"
    r"|red|blue|green|yellow|white|black|orange|purple|pink|left|right"
    r"|(mon|tues|wednes|thurs|fri)day)\b|#"
)


def plain(label: str) -> str:
    """A label in lower case, with no accents or punctuation, and `Die1` as `die 1`."""
    text = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[:200]))
    text = re.sub(r"[\u0300-\u036f]", "", text).casefold()
    return " ".join(re.findall(r"\bd\d+|[^\W\d_]+|\d+|#", text))


def meaning(label: str) -> Meaning:
    if "%" in label:
        return Meaning.WORKED_OUT
    if "+" in label and cells.whole(label) is None:
        return Meaning.SUM
    text = _OCCASION.sub("", plain(label)).strip()
    if not _ANY_WORD.search(text):
        return Meaning.UNKNOWN
    return next((kind for kind, words in _PATTERNS.items() if words.search(text)), Meaning.UNKNOWN)


def is_plain(label: str) -> bool:
    """Whether every word is known, as in "Class total" but not in "Mean Machine" or "Sixes"."""
    if has_plural_face(label):
        return False
    text = plain(label)
    for words in (*_PATTERNS.values(), _FILLER):
        text = words.sub("", text)
    return not text.strip()


def mentions_rolls(label: str) -> bool:
    return bool(_PATTERNS[Meaning.ROLL].search(plain(label)))


def reports_a_roll(label: str) -> bool:
    return bool(re.search(r"(?i)\w (got|rolled|threw)\b", label))


def tallied_face(label: str) -> int | None:
    """The face whose tally a label names: "3", "3:", "Threes", "Number of 3's", "Face 3", "⚂"."""
    if cells.kind(label) != cells.Kind.TEXT:
        return cells.whole(label.translate(cells.PIPS).rstrip(":.)-–= "))
    lead_in = "number of|no of|# of|#|count of|count|how many|number|face|side|rolled an?"
    if found := re.fullmatch(rf"(?:(?:{lead_in}) )?(\w+?)(?: ?e?s)?", plain(label)):
        return cells.whole(f"{found[1]}e") or cells.whole(found[1])
    return None


def has_plural_face(label: str) -> bool:
    """Whether it is about one face, as "3s" and "Double sixes" are."""
    return bool(re.search(rf"\b(double|\d+ s|({'|'.join(cells.WORDS)})e?s)\b", plain(label)))


def sides_named(label: str) -> int | None:
    """The sides of the die that a label names, such as "d4" or "8-sided"."""
    found = re.search(r"\bd ?(4|6|8|10|12|20)\b|\b(\w+) sided\b", plain(label))
    return cells.whole(found[1] or found[2]) if found else None


def stem(label: str) -> str:
    """The words that labels of one kind share: "die" for "Die 2", "Red die" and "Ann's die"."""
    text = plain(re.sub(r"\w+['’]s\b", "", label))
    if re.search(rf"\b({GROUPS})\b", text) and meaning(label) == Meaning.UNKNOWN:
        return "group"
    return " ".join(_TELLS_APART.sub("", text).split())


def are_one_kind(labels: Iterable[str]) -> bool:
    return len(set(map(stem, labels))) == 1


def odd_ones(labels: Iterable[str], leaders: Iterable[str] = ()) -> set[str]:
    """The labels that are not of the usual kind, or not of the kind that most `leaders` are.

    Among names no kind is usual. There, a blank is odd, and so is a phrase such as "We thought".
    """
    stems = {label: stem(label) if label else None for label in labels}
    led = Counter(stems[label] for label in reversed(list(leaders)))  # in a tie, the last leads
    for usual, size in (led or Counter(stems.values())).most_common(1):
        if led or 2 * size > len(stems):
            return {label for label in stems if stems[label] != usual}
    if next(iter(stems), None) == "":
        return stems.keys() - {""}
    odd = {label for label in stems if re.match(r"$|[A-Z][a-z]* (?!and|de|v[ao]n)[a-z]{2}", label)}
    return odd if len(odd) < len(stems) else set()


def is_field(row: Iterable[str]) -> bool:
    """Whether a row says whose sheet it is, as "Period, 3" and "Name:, Ann, Age:, 12" do."""
    filled = [cell for cell in row if cell]
    names, values = filled[::2], filled[1::2]
    if len(names) != len(values) or not all(name.endswith(":") for name in names if names[1:]):
        return False
    are_about = (meaning(name) in (Meaning.ABOUT, Meaning.GROUP) for name in names)
    are_single = (len(cells.numbers(value.replace("/", "x"))) < 2 for value in values)
    is_heading = (meaning(value) != Meaning.UNKNOWN for value in values)
    is_numbered = re.search(r"\d", names[0])
    return not is_numbered and all(are_about) and all(are_single) and not any(is_heading)
