"""Splits a student's rule into words, numbers and signs, however they were typed."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from pig_core.errors import PigError

MAX_LENGTH = 500

NAMES = ("turn_total", "score", "opponent", "rolls", "goal")
FUNCTIONS = ("min", "max", "abs")
KNOWN = (*NAMES, *FUNCTIONS, "and", "or", "not")
SPELLINGS = {
    **dict.fromkeys(["≥", "⩾", "=>"], ">="),
    **dict.fromkeys(["≤", "⩽", "=<"], "<="),
    **dict.fromkeys(["≠", "<>"], "!="),
    **dict.fromkeys(["×", "x"], "*"),
    **dict.fromkeys(["−", "–"], "-"),
    "÷": "/",
    "==": "=",
}
HINTS = {
    **dict.fromkeys(
        ["hold", "if", "when", "stop"], "Write just the test, such as turn_total >= 20."
    ),
    **dict.fromkeys(["lead", "ahead", "behind"], "Your lead is score - opponent."),
    **dict.fromkeys(["my", "their", "the"], "The scores are called score and opponent."),
    "is": "Use a sign, such as = or >=.",
}
SUGGESTIONS = {
    "turn_score": "turn_total",
    "opp": "opponent",
    "total": "turn_total",
    "points": "turn_total",
    "&": "and",
    "|": "or",
    "!": "not",
}

_PIECE = re.compile(
    r"""(?P<number> \d+\.?\d* | \.\d+ )
      | (?P<total> turn[\s_-]*total \b )
      | (?P<sign> [<>=!]\s*= | =\s*[<>] | <> | [-+*/(),<>=≥⩾≤⩽≠×÷−–] | x(?![^\W\d]) )
      | (?P<word> [^\W\d]\w* )
      | (?P<other> \S )""",
    re.IGNORECASE | re.VERBOSE,
)


class Token(NamedTuple):
    kind: str  # "number", "end", or the word or sign itself in its standard spelling
    typed: str
    start: int


class RuleError(PigError):
    """A mistake in a rule, and the span of the text that it is in."""

    def __init__(self, message: str, at: Token | None = None) -> None:
        where = f"At character {at.start + 1}: " if at and at.typed else ""
        super().__init__(where + message)
        self.span = (at.start, at.start + len(at.typed)) if at else None


def tokens(text: object) -> list[Token]:
    if not isinstance(text, str):
        raise RuleError('A rule must be text, such as "turn_total >= 20".')
    if len(text) > MAX_LENGTH:
        raise RuleError(f"A rule can have {MAX_LENGTH} characters, and this has {len(text):,}.")
    if not text.strip():
        raise RuleError("The rule is empty. Try: turn_total >= 20")
    return [*map(_token, _PIECE.finditer(text)), Token("end", "", len(text))]


def _token(piece: re.Match[str]) -> Token:
    typed, tidy = piece.group(), "".join(piece.group().lower().split())
    kind = {"number": "number", "total": "turn_total"}.get(piece.lastgroup or "")
    token = Token(kind or SPELLINGS.get(tidy, tidy), typed, piece.start())
    if kind == "number" and re.fullmatch(
        r"\d,0\d\d", piece.string[piece.start() - 2 : piece.end()]
    ):
        raise RuleError("Is this comma part of a number? Leave it out, or add a space.", token)
    if kind or piece.lastgroup == "sign" or tidy in KNOWN:
        return token
    if tidy in HINTS:
        raise RuleError(f"I don't know “{typed}”. {HINTS[tidy]}", token)
    likely = SUGGESTIONS.get(tidy) or next(iter(get_close_matches(tidy, KNOWN, 1, 0.6)), None)
    if likely:
        raise RuleError(f"I don't know “{typed}”. Did you mean {likely}?", token)
    if piece.lastgroup == "word":
        raise RuleError(f"I don't know “{typed}”. The names are {', '.join(NAMES)}.", token)
    shown = typed if typed.isprintable() else "a hidden character"
    raise RuleError(f"A rule cannot use “{shown}”.", token)
