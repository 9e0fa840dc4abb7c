"""The names typed for a stand-up game: reading them, and telling a respelling from a newcomer."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import chain, count, product

from pig_core.errors import InputError, whole_number
from pig_core.table.stand_up import MAX_PLAYERS
from pig_core.written_rule.recipes import MAX_NAME

ALIKE = 0.7  # the share of two names' letters that match


def read_names(text: str) -> tuple[str, ...]:
    """Nicknames, one to a line or else separated by commas. Twins are told apart by a number."""
    lines = text.strip().splitlines()
    parts = [re.split("[,;\t]", line.strip(",; ")) for line in lines]
    # Among several lines, "Lee, Ann" is one name and "Al, Bo, Cy" is three.
    lines = [
        name
        for line, some in zip(lines, parts, strict=True)
        for name in (some if len(lines) == 1 or len(some) > 2 else [line])
    ]
    names = [name for line in lines if (name := " ".join(line.split()).strip(",; "))]
    whole_number(len(names), "The number of nicknames", 0, MAX_PLAYERS)
    if any(len(re.sub(r" \(\d{1,3}\)$", "", name)) > MAX_NAME for name in names):
        raise InputError(
            f"A nickname can have {MAX_NAME} characters at most. Put each on its own line."
        )
    unique: dict[str, None] = {}
    for name in names:
        numbered = (f"{name} ({twin})" for twin in count(2))
        spellings = chain([name], (one for one in numbered if one not in names))
        unique[next(one for one in spellings if one not in unique)] = None
    return tuple(unique)


def likely_respellings(absent: Sequence[str], newcomers: Sequence[str]) -> dict[str, str]:
    """For as many newcomers as can have one, the absent name that is most like theirs."""
    pairs: dict[str, str] = {}
    for old, new in sorted(product(absent, newcomers), key=lambda pair: -_likeness(*pair)):
        if new not in pairs and old not in pairs.values():
            pairs[new] = old
    return pairs


def is_respelling(old: str, new: str) -> bool:
    """Whether two names are probably one person's: Jonh and John, but not Dan and Ann."""
    return _likeness(old, new) >= ALIKE


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one.casefold(), other.casefold()).ratio()
