"""The tokenizer, which splits a rule into words, numbers and signs, however they were typed."""

import re
from typing import NamedTuple

from pig_core.errors import InputError
from pig_core.rule_words.hints import hint, misspelling

MAX_LENGTH = 500

NAMES = ("turn_total", "score", "opponent", "rolls", "goal", "rounds_left")
FUNCTIONS = ("min", "max", "abs")
SPELLINGS = {
    **dict.fromkeys(["≥", "⩾", "=>"], ">="),
    **dict.fromkeys(["≤", "⩽", "=<"], "<="),
    **dict.fromkeys(["≠", "<>"], "!="),
    **dict.fromkeys(["×", "x"], "*"),
    **dict.fromkeys(["−", "–"], "-"),
    **dict.fromkeys(["&", "&&"], "and"),
    **dict.fromkeys(["|", "||"], "or"),
    "÷": "/",
    "==": "=",
    "!": "not",
}

_RIVAL = "(the |my )?(opponent|opp?|other( player)?|computer|enemy)(['’]?s)?"
_MORE, _LESS = "(more|greater|bigger|higher)", "(less|fewer|smaller|lower)"
_THEN = "([,:] )?(and )?(then )?(i )?(always )?"
_HOLD, _ROLL = "(hold|stop( rolling)?|bank)", "(roll( again)?|keep (rolling|going))"

# The longest phrase that fits is taken. A space stands for any spaces or underscores, or none.
# A hyphen joins only turn-total, since opponent-score is a subtraction.
PHRASES = {
    "turn_total": r"(the |my )?turn([\s_-]*total| score| points)|(my )?(points|score) this turn",
    "score": "(my (own )?)?score|mine|me",
    "opponent": f"({_RIVAL}|their|his|her) (score|points|total)"
    "|(the |my )?opponent|opp|theirs|them",
    "rolls": "(the |my )?(num(ber)? (of )?)?rolls|roll count",
    "goal": "(the )?goal",
    "rounds_left": "(the )?(number of )?(rounds|turns) (left|to go)",
    "min": "min|the lowest of",
    "max": "max|the highest of",
    "abs": "abs|the size of",
    "and": "(, )?and",
    "or": "(, )?or",
    "not": "not|it is not true that",
    ">=": f"(is )?(at least|{_MORE} than or equal to|not? {_LESS} than)|reaches|gets to",
    "<=": f"(is )?(at most|{_LESS} than or equal to|not? {_MORE} than)",
    ">": f"(is )?({_MORE} than|over|above)",
    "<": f"(is )?({_LESS} than|under|below)",
    "=": "is( exactly| equal to)?|equals",
    "!=": "is not( equal to)?|isn['’]?t",
    # The words of a sentence, which `sentences` turns into a test.
    "hold": _THEN + _HOLD,
    "roll": f"([,:] )?(then )?(i )?{_ROLL}",
    "else_hold": f"(, )?(else|otherwise) {_HOLD}",
    "else_roll": f"(, )?(else|otherwise) {_ROLL}",
    "when": "if|when(ever)?|once|as soon as",
    "while": "while|as long as",
    "until": "until|till?|(up )?to",
    "unless": "unless",
    "at": "at",
    "after": "after",
    "points": "points?|pts",
    "times": "times?",
    "or_more": f"or ({_MORE}|over|above)",
    "or_less": f"or ({_LESS}|under|below)",
    "either": "(, )?whichever (comes|is) first",
}
_PHRASES = {
    kind: re.compile("(" + phrase.replace(" ", r"[\s_]*") + r")\b(?!['’])", re.IGNORECASE)
    for kind, phrase in PHRASES.items()
}
_PIECE = re.compile(
    r"""(?P<lookalike> (?=[oil]*\d) \d*[oil][\doil]* \b )
      | (?P<number> \d+\.?\d* | \.\d+ )
      | (?:is\s*)? (?P<sign> [<>]\s*or\s*= | [<>=!]\s*= | =\s*[<>] | <> | [<>=≥⩾≤⩽≠] )
      | (?P<mark> [-+*/(),×÷−–] | x(?![^\W\d]) | &&? | \|\|? | !(?=\s*\() )
      | (?P<word> [^\W\d][\w'’]* )
      | (?P<stop> [.!]+ \s*$ )
      | (?P<other> \S )""",
    re.IGNORECASE | re.VERBOSE,
)


class Token(NamedTuple):
    kind: str  # "number", "end", or the word or sign itself in its standard spelling
    typed: str
    start: int


class RuleError(InputError):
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
    found: list[Token] = []
    done = 0
    while (piece := _PIECE.search(text, done)) and piece.lastgroup != "stop":
        found.append(token := _phrase(piece) or _symbol(piece, found))
        done = token.start + len(token.typed)
    return [*found, Token("end", "", len(text))]


def _phrase(piece: re.Match[str]) -> Token | None:
    """The longest phrase that starts with this piece and takes in all of it."""
    fits = [
        Token(kind, found[0], piece.start())
        for kind, phrase in _PHRASES.items()
        if (found := phrase.match(piece.string, piece.start())) and found.end() >= piece.end()
    ]
    return max(fits, key=lambda token: len(token.typed), default=None)


def _symbol(piece: re.Match[str], before: list[Token]) -> Token:
    text, start, typed = piece.string, piece.start(), piece[0]
    token = Token(piece.lastgroup or "", typed, start)
    if sign := piece["sign"] or piece["mark"]:
        tidy = re.sub(r"\s|or", "", sign.lower())
        return token._replace(kind=SPELLINGS.get(tidy, tidy))
    if piece["number"]:
        if re.fullmatch(r"\d,0\d\d", text[start - 2 : piece.end()]):
            raise RuleError("Is this comma part of a number? Leave it out, or add a space.", token)
        return token
    if piece["lookalike"]:
        raise RuleError(f"“{typed}” has a letter for a digit. Use the digits 0 to 9.", token)
    if piece["other"]:
        shown = typed if typed.isprintable() else "a hidden character"
        raise RuleError(f"A rule cannot use “{shown}” here.", token)
    if slip := misspelling(text[start:]):
        whose = f"{before[-1].typed} " if before and before[-1].kind == "opponent" else ""
        typed, meant = slip
        advice = f"Did you mean {whose if meant == 'score' else ''}{meant}?"
    else:
        after = before[-1].kind if before else ""
        advice = hint(text[start:], after) or f"The names are {', '.join(NAMES)}."
    raise RuleError(f"I don't know “{typed}”. {advice}", token._replace(typed=typed))
