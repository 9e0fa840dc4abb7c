"""A strategy that a student writes, such as `turn_total >= 20 or rolls >= 6`. True means hold.

The text is parsed into a tree, and only the operations in this file are ever run.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from math import inf, nan
from typing import Any, NamedTuple

import numpy as np

from pig_core.endings import Decision
from pig_core.rule_words.hints import USE_A_SIGN
from pig_core.rule_words.sentences import as_test
from pig_core.rule_words.tokens import FUNCTIONS, NAMES, RuleError, Token, tokens
from pig_core.rules import Rules
from pig_core.strategies import Situation

MAX_NESTING = 30
DECIMALS = 9  # compared to this many places, so that 0.1 * 30 = 3 as it does on paper


class Operator(NamedTuple):
    binds: int  # a higher one is worked out first
    apply: Callable[..., Any]
    english: str


OR, AND, NOT, COMPARE, ADD, MULTIPLY, SIGN, ATOM = range(8)
OPERATORS = {
    "or": Operator(OR, np.logical_or, "or"),
    "and": Operator(AND, np.logical_and, "and"),
    ">=": Operator(COMPARE, np.greater_equal, "is at least"),
    "<=": Operator(COMPARE, np.less_equal, "is at most"),
    ">": Operator(COMPARE, np.greater, "is more than"),
    "<": Operator(COMPARE, np.less, "is less than"),
    "=": Operator(COMPARE, np.equal, "is exactly"),
    "!=": Operator(COMPARE, np.not_equal, "is not"),
    "+": Operator(ADD, np.add, "+"),
    "-": Operator(ADD, np.subtract, "−"),
    "*": Operator(MULTIPLY, np.multiply, "×"),
    "/": Operator(MULTIPLY, np.divide, "÷"),
}
OTHERS = {
    "not": Operator(NOT, np.logical_not, "it is not true that {}"),
    "negative": Operator(SIGN, np.negative, "−{}"),
    "abs": Operator(ATOM, np.abs, "the size of ({})"),
    "min": Operator(ATOM, lambda *all_: reduce(np.minimum, all_), "the lowest of ({})"),
    "max": Operator(ATOM, lambda *all_: reduce(np.maximum, all_), "the highest of ({})"),
}
IN_ENGLISH = {
    "turn_total": "the turn total",
    "score": "my score",
    "opponent": "their score",
    "rolls": "the number of rolls",
    "goal": "the goal",
    "rounds_left": "the number of rounds left",
}


def _look_up(name: str, situation: Situation) -> Any:
    """A name's value. The rounds left are those after this one, and endless in a race."""
    if name == "rounds_left":
        return (situation.rules.rounds or inf) - situation.round
    return getattr(situation, name)


class Node(NamedTuple):
    kind: str
    token: Token
    parts: tuple["Node", ...] = ()

    @property
    def operator(self) -> Operator | None:
        return OPERATORS.get(self.kind) or OTHERS.get(self.kind)

    @property
    def binds(self) -> int:
        return self.operator.binds if self.operator else ATOM

    @property
    def is_test(self) -> bool:
        return self.binds <= COMPARE

    def uses(self, name: str) -> bool:
        return self.kind == name or any(part.uses(name) for part in self.parts)

    @property
    def rise(self) -> float:
        """The rise in its value when both scores rise by 1, or NaN if that is not surely fixed."""
        rises = [part.rise for part in self.parts]
        match self.kind:
            case "score" | "opponent":
                return 1
            case "+" | "-" | "negative":
                return float((OPERATORS | OTHERS)[self.kind].apply(*rises))
            case "min" | "max":
                return rises[0] if all(one == rises[0] for one in rises) else nan
        if self.binds == COMPARE:
            return 0 if rises[0] == rises[1] else nan
        return nan if any(rises) else 0

    def value(self, situation: Situation) -> Any:
        if self.operator is None:
            plain = self.kind == "number"
            return np.asarray(
                float(self.token.typed) if plain else _look_up(self.kind, situation), float
            )
        values = [part.value(situation) for part in self.parts]
        if self.binds == COMPARE:
            values = [np.round(value, DECIMALS) for value in values]
        return self.operator.apply(*values)

    def english(self, within: int = OR) -> str:
        if self.operator is None:
            return IN_ENGLISH.get(self.kind, self.token.typed.rstrip("."))
        if self.kind in OPERATORS:
            # Brackets also go round an "and" inside an "or", which readers would not assume.
            left, right = self.parts
            tighter = NOT + 1 if self.binds <= AND else self.binds + 1
            same = self.binds if left.binds == self.binds else tighter
            text = f"{left.english(same)} {self.operator.english} {right.english(tighter)}"
        else:
            inside = OR if self.binds == ATOM else self.binds
            text = self.operator.english.format(", ".join(p.english(inside) for p in self.parts))
        return f"({text})" if self.binds < within else text


class _Parser:
    """A precedence-climbing parser, which checks that tests and numbers stand where they belong."""

    def __init__(self, text: str) -> None:
        test, self.holds_if_true = as_test(tokens(text))
        self.waiting = test[::-1]

    def take(self, *kinds: str) -> Token | None:
        return self.waiting.pop() if self.waiting[-1].kind in kinds else None

    def rule(self) -> Node:
        tree = self.expression(OR, 0)
        self.expect("end", self.waiting[-1])
        _check(tree, test=True)
        return tree if self.holds_if_true else Node("not", tree.token, (tree,))

    def expect(self, kind: str, opened: Token) -> None:
        found = self.waiting[-1]
        if self.take(kind):
            return
        if found.kind == "end":
            raise RuleError("This bracket is never closed.", opened)
        if found.kind == ")":
            raise RuleError("This bracket was never opened.", found)
        if found.kind == ",":
            raise RuleError(
                "A comma belongs only in min or max. In a number, leave it out or use a dot.", found
            )
        raise RuleError(f"A sign, “and” or “or” is missing before “{found.typed}”.", found)

    def expression(self, loosest: int, depth: int) -> Node:
        left, compared = self.operand(depth), None
        while (found := OPERATORS.get(self.waiting[-1].kind)) and found.binds >= loosest:
            sign = self.waiting.pop()
            right = self.expression(found.binds + 1, depth)
            if found.binds == COMPARE and compared:  # a < b < c means a < b and b < c
                _check_chain(left.token, sign)
                left = Node("and", sign, (left, _join(sign, compared, right)))
            else:
                left = _join(sign, left, right)
            compared = right if found.binds == COMPARE else None
        return left

    def operand(self, depth: int) -> Node:
        if depth > MAX_NESTING:
            raise RuleError(f"A rule can nest only {MAX_NESTING} deep.", self.waiting[-1])
        if token := self.take("number", *NAMES):
            return Node(token.kind, token)
        if token := self.take("not"):
            return Node("not", token, (_check(self.expression(NOT, depth + 1), test=True),))
        if token := self.take("-", "+"):
            number = _check(self.operand(depth + 1), test=False)
            return Node("negative", token, (number,)) if token.kind == "-" else number
        if token := self.take("("):
            inside = self.expression(OR, depth + 1)
            self.expect(")", token)
            return inside
        if token := self.take(*FUNCTIONS):
            return self.call(token, depth + 1)
        found = self.waiting[-1]
        if found.kind == "end":
            raise RuleError(
                "The rule stops too soon. It needs a number or a name at the end.", found
            )
        raise RuleError(f"A number or a name is missing before “{found.typed}”.", found)

    def call(self, name: Token, depth: int) -> Node:
        single = name.kind == "abs"
        usage = (
            f"{name.kind} is written like this: {name.kind}(score{' -' if single else ','} "
            "opponent)"
        )
        if not (opened := self.take("(")):
            raise RuleError(usage, name)
        parts = [self.expression(OR, depth)]
        while self.take(","):
            parts.append(self.expression(OR, depth))
        self.expect(")", opened)
        if single != (len(parts) == 1):
            raise RuleError(usage, name)
        return Node(name.kind, name, tuple(_check(part, test=False) for part in parts))


def _join(sign: Token, left: Node, right: Node) -> Node:
    tests = OPERATORS[sign.kind].binds < COMPARE
    return Node(sign.kind, sign, (_check(left, tests), _check(right, tests)))


def _check_chain(*signs: Token) -> None:
    """Refuse a chain of comparisons in words, where "is 20 more than" is a sum."""
    if any(letter.isalpha() for sign in signs for letter in sign.typed):
        raise RuleError(
            "Compare just two things at a time, as in score >= opponent + 20.", signs[-1]
        )


def _check(node: Node, test: bool) -> Node:
    if node.is_test == test:
        return node
    if test:
        raise RuleError(f"This is a number, not a test. {USE_A_SIGN}", node.token)
    raise RuleError("This is a test, where a number is needed. Join tests with and/or.", node.token)


@dataclass(frozen=True)
class WrittenRule:
    text: str
    _tree: Node = field(repr=False, compare=False)

    def holds(self, situation: Situation) -> Decision:
        with np.errstate(all="ignore"):  # n / 0 is endless, and 0 / 0 is equal to nothing
            return self._tree.value(situation)

    def uses(self, name: str) -> bool:
        return self._tree.uses(name)

    def sees_only_lead(self, _rules: Rules) -> bool:
        """Whether it uses the scores only by their gap, which is far quicker to evaluate."""
        return self._tree.rise == 0

    @property
    def english(self) -> str:
        return f"Hold when {self._tree.english()}."


def parse_rule(text: str) -> WrittenRule:
    """Read a rule, or raise a `PigError` that points at the mistake."""
    return WrittenRule(text, _Parser(text).rule())
