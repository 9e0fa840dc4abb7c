"""The programs in a lesson's Python fold, which run as they stand."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from textwrap import dedent

import pig_core
from pig_core import Rules
from pig_core.rule_words.parser import WrittenRule
from pig_core.strategies import Strategy


def program(rules: Rules, body: str, seats: Sequence[Strategy] = ()) -> str:
    """A program: the lines that set up `rules` and any `seats`, and then `body`."""
    usual, imports = vars(Rules()), ["import pig_core as pig"]
    changed = [f"{name}={value!r}" for name, value in vars(rules).items() if value != usual[name]]
    lines = [f"rules = pig.Rules({', '.join(changed)})"]
    if seats:
        lines.append(f"seats = [{', '.join(_as_python(seat, imports) for seat in seats)}]")
    return "\n".join([*dict.fromkeys(imports), "", *lines, dedent(body).strip(), ""])


def _as_python(value: object, imports: list[str]) -> str:
    """The expression that makes a strategy. One that is not public adds a line to `imports`."""
    if isinstance(value, WrittenRule):
        return f"pig.parse_rule({value.text!r})"
    if not is_dataclass(value):
        return repr(value)
    name = type(value).__name__
    if name in pig_core.__all__:
        name = f"pig.{name}"
    else:
        imports.append(f"from {type(value).__module__} import {name}")
    parts = {part.name: getattr(value, part.name) for part in fields(value) if part.init}
    return f"{name}({', '.join(f'{key}={_as_python(one, imports)}' for key, one in parts.items())})"
