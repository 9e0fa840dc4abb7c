"""Rules as the parameters of a link, and back."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from pig_core import Rules
from pig_core.errors import InputError, TooLargeError
from pig_core.invented_die import OUT

FIELDS = {  # of Rules, by their names in a link
    "game": "variant",
    "goal": "goal",
    "sides": "sides",
    "bust": "bust_face",
    **{name: name for name in ("last_turn", "rounds", "head_start", "faces", "weights")},
}
YES, NO = (1, "yes", "true", "on"), (0, "no", "false", "off")
MAX_VALUE, MAX_LIST = 20, 200  # characters


def write(rules: Rules) -> dict[str, object]:
    """The parameters that say what these rules are."""
    query: dict[str, object] = {"game": rules.variant}
    query |= {"rounds": rules.rounds} if rules.rounds else {"goal": rules.goal}
    if not rules.faces:
        query |= {"sides": rules.sides, "bust": rules.bust_face}
    extras = {
        "last_turn": int(rules.last_turn),
        "head_start": rules.head_start,
        "faces": ",".join(map(str, rules.faces or ())),
        "weights": ",".join(map(str, rules.weights or ())),
    }
    return query | {name: extra for name, extra in extras.items() if extra}


def read(query: Mapping[str, str]) -> Rules | None:
    """The rules in a query, None if it has none, or a PigError that names the fault."""
    readers = {"last_turn": _read_last_turn, "faces": _read_list, "weights": _read_list}
    given: dict[str, Any] = {
        FIELDS[name]: readers.get(name, read_value)(text)
        for name, text in pick(query, FIELDS).items()
    }
    if not given:
        return None
    rules = Rules(**given)
    # The usual values pass, so that faces can be added to the end of a copied link.
    if rules.faces and given.get("sides", rules.sides) not in (rules.sides, Rules.sides):
        raise InputError(f"It lists {rules.sides} faces, but asks for {given['sides']} sides.")
    if rules.faces and given.get("bust_face", Rules.bust_face) != Rules.bust_face:
        raise InputError('Use "bust" or "faces" to say what pigs out, not both.')
    return rules


def pick(query: Mapping[str, str], names: Collection[str]) -> dict[str, str]:
    """The parameters that have these names, however a name was cased, spaced or joined."""
    given = {_bare(name): text for name, text in query.items()}
    return {name: given[_bare(name)] for name in names if _bare(name) in given}


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def read_value(text: str) -> int | str:
    """A number or a word, however it was cased or spaced."""
    text = text.strip().lower()
    if len(text) > MAX_VALUE:
        raise TooLargeError(f"A setting in a link can have at most {MAX_VALUE} characters.")
    return int(text) if text.isdecimal() else re.sub(r"[\s_]+", "-", text)


def _read_last_turn(text: str) -> bool:
    if (value := read_value(text)) not in (*YES, *NO):
        raise InputError(f"For a last turn, give 1 for yes or 0 for no, not {value!r}.")
    return value in YES


def _read_list(text: str) -> list[int | str]:
    """Faces or weights. A dash, a dot or a slash parts nothing, as "2-6" and "1/2" mean more."""
    if len(text) > MAX_LIST:
        raise TooLargeError(f"A list in a link can have at most {MAX_LIST} characters.")
    text = re.sub(r"\bpig(?:[\s_-]*out)?\b", OUT, text.lower())
    return [read_value(item) for item in re.findall(r"""[^\s,;|_()\[\]'"]+""", text)]
