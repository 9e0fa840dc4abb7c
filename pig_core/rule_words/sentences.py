"""Translation of a sentence, such as "stop after 3 rolls", into the test that it stands for.

Patterns here match the kinds of a run of tokens, each followed by a space. Whatever fits no pattern
is refused, since a word that is skipped may have turned the meaning round.
"""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from pig_core.rule_words.hints import (
    AT_A_SUM,
    COUNT_ROLLS,
    DICE,
    ENDS_A_VALUE,
    JOIN,
    POINTS,
    SAY_WHEN,
    USE_A_SIGN,
)
from pig_core.rule_words.tokens import RuleError, Token


class SentenceFrame(NamedTuple):
    """The words that can stand round a test."""

    opening: str
    closing: str
    again: str  # what may open a later test, after "and" or "or"
    holds: bool  # when the test is true


FRAMES = (
    SentenceFrame("roll (until|unless) ", "(hold |else_hold )?(either )?", "until ", holds=True),
    SentenceFrame("roll (?=number (times|rolls) )", "(hold )?(either )?", "until ", holds=True),
    SentenceFrame("roll (when|while) ", "(hold |else_hold )?", "(when|while) ", holds=False),
    SentenceFrame("(when|while) ", "roll (else_hold )?", "(when|while) ", holds=False),
    SentenceFrame("hold unless ", "", "unless ", holds=False),
    SentenceFrame(
        "(hold )?(when )?", "(hold )?(else_roll )?(either )?", "(hold )?(when )?", holds=True
    ),
)
JOINTS = ("and", "or", "(", ")")
AMOUNT = re.compile(
    "(?P<lead>at |after )?number (or_more )?(?P<unit>points |rolls? |times )?(or_more )?"
)
A_SUM = re.compile(r"(?=.*[-+*/(] )((?!and |or )[^<>=\s]+ )*(\w+|\)) (and |or |$)")
WIDENED = {
    **dict.fromkeys(["= number or_more ", ">= number or_more "], ">="),
    **dict.fromkeys(["= number or_less ", "<= number or_less "], "<="),
}
OUT_OF_PLACE = {
    **dict.fromkeys(["hold", "roll", "else_hold", "else_roll", "at", "after", "either"], SAY_WHEN),
    **dict.fromkeys(["when", "while", "until", "unless"], JOIN),
    **dict.fromkeys(["or_more", "or_less"], USE_A_SIGN),
    "points": POINTS,
    "times": "To multiply, use *. To count rolls, write “stop after 3 rolls”.",
}


def as_test(tokens: list[Token]) -> tuple[list[Token], bool]:
    """The test in names, numbers and signs only, and whether to hold (or roll) when it is true."""
    *words, end = tokens
    frame, opening, body = _unframe(words)
    runs = [list(run) for _, run in groupby(body, lambda token: token.kind in JOINTS)]
    if opening and not body:
        raise RuleError(f"The rule stops too soon. {SAY_WHEN}", end)
    test: list[Token] = []
    for place, run in enumerate(runs):
        introduced = bool(opening) and place == 0
        if (
            test
            and test[-1].kind in ("and", "or")
            and (again := re.match(frame.again, _kinds(run)))
        ):
            introduced, run = bool(again[0]), run[again[0].count(" ") :]
        if place >= 2 and _kinds(run) == "at number " and not introduced:
            _refuse_ambiguous_at(runs[place - 2], run[1])
        if amount := _amount(run, introduced, test, runs[place + 2 :]):
            if not frame.holds:
                raise RuleError(SAY_WHEN, opening[0])
            test += amount
        else:
            test += _comparison(run)
    _refuse_leftovers(test)
    return [*test, end], frame.holds


def _kinds(tokens: list[Token]) -> str:
    return "".join(f"{token.kind} " for token in tokens)


def _standing_for(token: Token, *kinds: str) -> list[Token]:
    return [token._replace(kind=kind) for kind in kinds]


def _unframe(words: list[Token]) -> tuple[SentenceFrame, list[Token], list[Token]]:
    """The first frame that fits, its opening words, and the words inside it."""
    for frame in FRAMES:
        pattern = rf"(?P<opening>{frame.opening})(?P<body>(\S+ )*?){frame.closing}"
        if found := re.fullmatch(pattern, _kinds(words)):
            start, length = found["opening"].count(" "), found["body"].count(" ")
            body = words[start : start + length]
            if words and words[-1].kind == "either" and "and" in _kinds(body).split():
                raise RuleError("“Whichever comes first” goes with “or”, not “and”.", words[-1])
            return frame, words[:start], body
    raise AssertionError("The last frame fits anything.")


def _amount(
    run: list[Token], introduced: bool, before: list[Token], later: list[list[Token]]
) -> list[Token]:
    """The test for "at 20" or "3 rolls", or nothing if the run is not such an amount."""
    if not (found := AMOUNT.fullmatch(_kinds(run))):
        return []
    number = run[bool(found["lead"])]
    if found["unit"] == "roll " and number.typed != "1":  # as in "hold at 20 then roll"
        return []
    if found["unit"] not in (None, "points "):
        return [*_standing_for(number, "rolls", ">="), number]
    # In "score >= 50 or 60 points", the points are not this turn's.
    about_scores = any(token.kind in ("score", "opponent") for token in before)
    if not (found["lead"] or introduced or (found["unit"] and not about_scores)):
        return []
    if not found["unit"] and (found["lead"] == "after " or _counts_rolls(number, later)):
        typed = number.typed.rstrip(".")
        raise RuleError(f"Say which you mean: “{typed} points” or “{typed} rolls”.", number)
    return [*_standing_for(number, "turn_total", ">="), number]


def _refuse_ambiguous_at(earlier: list[Token], number: Token) -> None:
    """Refuse "their score is over 80 or at 90", where 90 may be a score or the turn total."""
    if re.search("(score|opponent|rolls|rounds_left) [<>=!]", _kinds(earlier)):
        raise RuleError(
            f"Say what is at {number.typed}, as in “turn_total >= {number.typed}”.", number
        )


def _counts_rolls(number: Token, later: list[list[Token]]) -> bool:
    """Whether a number counts rolls, as the 3 of "3 or 4 rolls" does but not "20 or 4 rolls"."""
    following = later[0] if later else []
    is_rolls = re.match("number (rolls|times) ", _kinds(following))
    return bool(is_rolls) and float(number.typed) <= float(following[0].typed)


def _comparison(run: list[Token]) -> list[Token]:
    """A run with "is 20 points" or "is 20 or more" reduced to a sign and a number."""
    units = {after for one, after in pairwise(run) if _kinds([one, after]) == "number points "}
    run = [token for token in run if token not in units]
    if kind := WIDENED.get(_kinds(run[-3:])):
        *start, sign, number, _ = run
        return [*start, sign._replace(kind=kind), number]
    return run


def _refuse_leftovers(test: list[Token]) -> None:
    """Refuse the last word out of place: in "at 20 if", the "if" left the "at" unread."""
    for place, token in reversed(list(enumerate(test))):
        if token.kind in OUT_OF_PLACE:
            advice = _advice(token.kind, test[place - 1].kind if place else "", test[place + 1 :])
            raise RuleError(f"I can't read “{token.typed}” here. {advice}", token)


def _advice(kind: str, after: str, rest: list[Token]) -> str:
    """Advice on a word that is out of place, from the kind before it and the tokens after."""
    following = _kinds(rest)
    if kind == "roll" and (sign := re.search("[<>=!]+", f"{after} {following.partition(' ')[0]}")):
        return DICE if sign[0] in ("=", "!=") else COUNT_ROLLS
    if kind == "at" and after in ENDS_A_VALUE:
        return USE_A_SIGN
    if kind == "at" and A_SUM.match(following):
        return AT_A_SUM
    return SAY_WHEN if OUT_OF_PLACE[kind] == JOIN and not after else OUT_OF_PLACE[kind]
