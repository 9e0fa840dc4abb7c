"""Splitting typed lines, such as "Ann: 3 5 2" or "1: 9, 2: 7", into a spreadsheet's cells."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice, pairwise

from pig_core.sheets import cells, labels
from pig_core.sheets.grids import TOP_ROWS, Rows, narrowed
from pig_core.sheets.labels import Meaning

MAX_TALLY_LINES = 200

_WORD = "|".join(cells.WORDS)
_PLURAL = rf"(?:\d\d? ?['’]?s|(?:{_WORD})e?s)\b"
_TOKEN = re.compile(
    rf"{cells.DATE}|n/a|(?<!\w)\?|{_PLURAL}|(?:\d+|{_WORD}) {cells.TIMES}\b"
    rf"|(?P<name>(?:{labels.GROUPS}|{labels.OCCASIONS}) #?(?:\d+[a-z]?|{_WORD})\b|\w+\xa0\d+)"
    rf"|(?:\b(?:{labels.TOTALS})[ :=]+|(?<=[\d|]) ?(?:=|-+>|→) ?)\d+\b(?! ?(?::|-+>|→))"  # = 7
    r"|(?<=\d) \(\d+\)"
    rf"|(?:1{{5}}(?: 1+)+|(?<=[\W\d])(?-i:(?:{cells.STROKE} ?)+))(?![\w'])"  # tally marks
    rf"|(?:(?<!\S)-)?(?:\d+(?:[./]\d+)*(?:e\+\d+| ?%)?|{_WORD})(?!\w)(?:(?<=\d):)?|[⚀-⚅]"
    r"""|(?P<word>[\w#'’.]*\w|(?<= )!+|[^\w\s!-/:-?\[\]{}→–—“”’])""",
    re.IGNORECASE,
)
_FILLER = re.compile(r"and|then|an?|hold|came|up", re.IGNORECASE)
_LABEL = re.compile(r"[^\W\d][^\d:=,{]*(?:\d+[a-z]?\b[^\d:=,]*)?(?:[:=]|\s[-–—]>?\s)|\d+[.)](?= )")
_PAIR = re.compile(r"(?<![\w.+])(\d\d?)['\"]? *(?:=>?|-+>|→|:(?!\d\d:))(?! ?\d+ ?[-→])")
_NUMBERED = r"(?i)\b(roll|throw|toss|die|dice|turn|round|trial|game|row|set) "
_HEADING = re.compile(r"\S+(?:\s(?:\d+|#|die|dice|no|number)\b)*", re.IGNORECASE)


def split(rows: Rows, sides: int) -> Rows:
    """The rows, with any typed lines split. Under a row of headings, cells are left whole."""
    top = [[cell[:200] for cell in row if cell] for row in islice(rows.values(), TOP_ROWS)]
    if any(
        _is_heading_of(row, below) for at, row in enumerate(top) for below in top[at + 1 : at + 3]
    ):
        return dict(rows)
    are_numbered = bool(re.search(rf"{_NUMBERED}1\b.*\b\1 2\b", " ".join(map(" ".join, top))))
    split_row = cache(lambda row: _split_row(row, are_numbered))
    found = {number: split_row(row) for number, row in rows.items()}
    for number, following in pairwise(islice(found, TOP_ROWS)):
        found[number] = _as_headings(found[number], found[following])
    names = {_label(row) for row in set(found.values()) if _has_data(row)} - {""}
    if {Meaning.ROLL, Meaning.UNKNOWN}.intersection(map(labels.meaning, names)):
        found = {n: ("", *row) if _has_data(row[:1]) else row for n, row in found.items()}
    return _with_pairs_across(found, sides)


def _has_data(row: Sequence[str]) -> bool:
    return any(cells.kind(cell) in cells.DATA for cell in row)


def _is_heading_of(row: Sequence[str], below: Sequence[str]) -> bool:
    is_typed = cells.is_text(below[0]) and len(_split_line(below[0])) > 1 and _LABEL.match(below[0])
    is_wide = len(row) > max(1, len(below) / 2)
    return is_wide and not _has_data(row) and _has_data(below[1:]) and not is_typed


def _label(row: Sequence[str]) -> str:
    return row[0] if cells.is_text(row[0]) and labels.tallied_face(row[0]) is None else ""


def _as_headings(row: tuple[str, ...], below: tuple[str, ...]) -> tuple[str, ...]:
    """A line such as "Roll Red Blue Sum" in parts, if it has a heading for each column below."""
    if len(row) == 1 and ":" not in _label(row) and _has_data(below):
        for words in (re.split(r"\s{2,}", row[0]), _HEADING.findall(row[0][:500])):
            known = [word for word in words if labels.meaning(word) != Meaning.UNKNOWN]
            if len(words) == len(below) and len(known) > 1:
                return tuple(words)
    return row


def _split_row(row: tuple[str, ...], are_numbered: bool) -> tuple[str, ...]:
    """The row split afresh, if its cells hold words and numbers, or mostly several numbers."""

    def line(text: str) -> list[str]:
        return _split_line(re.sub(rf"{_NUMBERED}(?=\d)", "\\1\xa0", text) if are_numbered else text)

    filled = [cell for cell in row if cell]
    if len(row) == 1 and re.fullmatch(r"(?i)(die|dice) \d", row[0]):
        return row
    if "" in row[: len(filled)] or re.fullmatch(r"\d,\d|#\S+!", row[0]):
        return row  # a spreadsheet's, with its blanks, its decimal comma or its error
    mixed = [cell for cell in filled[:50] if not cell.isdecimal() and line(cell[:200])[1:]]
    if filled[1:]:  # "In every 100" is a label, where "Ann 3" could start a list
        mixed = [cell for cell in mixed if not re.fullmatch(r"[^\d:=]+ ([3-9]\d|\d{3})", cell)]
    if 2 * len(mixed) > len(filled[:50]) or any(cells.is_text(c) or "(" in c for c in mixed):
        return narrowed(line(", ".join(filled)))
    return row


def _split_line(text: str) -> list[str]:
    """A line's label, and then each number, set of marks, stated sum or run of other words."""
    if not text.strip("0123456789 ,;\t"):
        return text.replace(",", " ").replace(";", " ").split() or [text]
    start = _LABEL.match(text[:100])
    label = start[0] if start and (start[0][0].isdecimal() or _label([start[0]])) else ""
    rest = text[len(label) :]
    if (pair := _PAIR.search(rest)) and not re.search(r"\d", rest[: pair.start()]):
        rest = _PAIR.sub(r"\1: ", rest)
    if re.search(_PLURAL, rest, re.IGNORECASE):  # "no sixes and a five"
        rest = re.sub(rf"\ba (?={_WORD})", "1 ", re.sub(rf"\bno (?={_PLURAL})", "0 ", rest))
    is_about = labels.meaning(label) in (Meaning.ABOUT, Meaning.GROUP)
    if is_about and not re.search(r"\d", label) and re.search(r"[^\W\d]:|\d/", rest):
        return [text]  # such as "Name: Ann   Age: 12"
    found: list[str] = []
    words_from, shape = None, ""
    for token in _TOKEN.finditer(rest):
        if not token.lastgroup:
            found.append(token[0].strip())
            words_from, shape = None, shape + "n"
        elif words_from is not None:
            found[-1] = rest[words_from : token.end()]
        elif not (found and _FILLER.fullmatch(token[0])):
            found.append(token[0])
            words_from, shape = token.start(), shape + "w"
    if not _has_data(found) or (shape.endswith("w") and "nn" not in shape):
        return [text]  # such as "Rolling two dice"
    return [label.rstrip(" -–—=")] * bool(label) + found


def _with_pairs_across(rows: Rows, sides: int) -> Rows:
    """The rows, with lines like "1: 9, 2: 7" or "9 ones" as counts under a row 0 of faces."""
    if len(rows) > MAX_TALLY_LINES:
        return rows
    lines = {n: row for n, row in rows.items() if _has_data(row) and not labels.is_field(row)}
    for number, row in lines.items() if len(lines) == 1 else ():
        if len(row) == sides and sum(not cells.faces(c, sides) for c in row if c.isdecimal()) > 2:
            return {0: ("Roll", *map(str, range(1, sides + 1)))} | rows | {number: ("", *row)}
    found = {number: pairs for number, row in lines.items() if (pairs := _pairs(row, sides))}
    heads = {face: head for line in found.values() for face, (head, _) in line.items()}
    if all(len(rows[number]) == 2 and rows[number][0] in heads.values() for number in found):
        return rows  # a pair to a line is a table already
    if any(len(row) > 2 for number, row in lines.items() if number not in found):
        return rows | {n: (", ".join(map(" × ".join, found[n].values())),) for n in found}  # a note
    order = sorted(heads, key=lambda face: (face is None, face))
    across = {
        number: (_label(rows[number]), *(line.get(face, ("", ""))[1] for face in order))
        for number, line in found.items()
    }
    titles = {number: row for number, row in rows.items() if number < min(lines)}
    return titles | {0: ("", *(heads[face] for face in order))} | rows | across


def _pairs(row: tuple[str, ...], sides: int) -> dict[int | None, tuple[str, str]]:
    """A line's face and count for each number, if it is pairs. Its total is under None."""
    parts = [cell for cell in row[bool(_label(row)) :] if cell]
    total: dict[int | None, tuple[str, str]] = {}
    if labels.meaning(parts[-1]) == Meaning.SUM:
        total = {None: ("Total", re.sub(r"\D", "", parts.pop()))}
    for heads, counts in ((parts[::2], parts[1::2]), (parts[1::2], parts[::2])):
        faces = [face for head in heads if (face := labels.tallied_face(head)) is not None]
        if (
            not faces
            or 2 * len(set(faces)) != len(parts)
            or any(cells.is_text(c) or c[-1] == ":" for c in counts)
        ):
            continue
        pairs = list(zip(heads, counts, strict=True))
        unsaid = [
            count
            for head, count in pairs
            if not (labels.has_plural_face(head) or head[-1] == ":" or cells.marks(count))
        ]
        is_said = len(unsaid) < len(pairs) and all(cells.whole(n) == 1 for n in unsaid)  # one five
        in_order = heads == parts[::2] and faces == sorted(faces) and faces[-1] <= 2 * sides
        if is_said or (in_order and len(faces) >= max(5, sides - 1)):
            return dict(zip(faces, pairs, strict=True)) | total
    return {}
