"""The names typed for a stand-up game: reading them, and telling a respelling from a newcomer."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import chain, count, product
from operator import itemgetter

from pig_core.errors import InputError, whole_number
from pig_core.rule_words.recipes import MAX_NAME
from pig_core.table.stand_up import MAX_PLAYERS

ALIKE = 0.7  # the share of two names' letters that match
SAME_NAME, RESPELT, REPLACED = 15, 10, 1  # how well two lines match. Two respelt outweigh one same


def read_names(text: str, before: Sequence[str] = ()) -> tuple[str, ...]:
    """Nicknames, one to a line or else separated by commas. Twins are told apart by a number.

    If the text is an edit of the names `before`, each twin keeps the number that they had.
    """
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
    if any(len(_unnumbered(name)) > MAX_NAME for name in names):
        raise InputError(
            f"A nickname can have {MAX_NAME} characters at most. Put each on its own line."
        )
    known = {
        line: old
        for line, old in _aligned(before, names).items()
        if old == names[line]
        or (_unnumbered(old) == names[line] and names[line] in before and old not in names)
    }
    for line, name in enumerate(names):
        if line not in known:
            numbered = (f"{name} ({twin})" for twin in count(2))
            spellings = chain([name], (one for one in numbered if one not in names))
            known[line] = next(one for one in spellings if one not in known.values())
    return tuple(known[line] for line in range(len(names)))


def likely_respellings(
    before: Sequence[str], after: Sequence[str], absent: Iterable[str] = ()
) -> dict[str, str]:
    """The name that each new one most likely replaces, for as many as can have one.

    That is one which this edit took out, or which was `absent` already. Among those that it could
    be a respelling of, the one whose place it has comes before the one that is most like it.
    """
    known = dict.fromkeys((*before, *absent))
    gone = [name for name in known if name not in after]
    newcomers = [name for name in after if name not in known]
    if not (gone and newcomers):
        return {}
    in_place = {(old, after[line]) for line, old in _aligned(before, after).items()}

    def likelihood(pair: tuple[str, str]) -> tuple[bool, bool, float]:
        return is_respelling(*pair), pair in in_place, _likeness(*pair)

    pairs: dict[str, str] = {}
    for old, new in sorted(product(gone, newcomers), key=likelihood, reverse=True):
        if new not in pairs and old not in pairs.values():
            pairs[new] = old
    return pairs


def is_respelling(old: str, new: str) -> bool:
    """Whether two names are probably one person's: Jonh and John, or Sam and Sam Brown."""
    old, new = _unnumbered(old), _unnumbered(new)
    starts = zip(old.casefold().split(), new.casefold().split(), strict=False)
    if all(one == other for one, other in starts):
        return True
    letters, others = old.casefold(), new.casefold()
    at_most = 2 * sum(letter in others for letter in letters) / (len(letters) + len(others))
    return at_most >= ALIKE and _likeness(old, new) >= ALIKE  # the bound is much quicker


def _aligned(before: Sequence[str], after: Sequence[str]) -> dict[int, str]:
    """The name that each line of an edited list had before: the best match in order."""
    if tuple(before) == tuple(after):
        return dict(enumerate(before))
    kept = set(before) & set(after)

    def weight(old: str, new: str) -> int:
        if old in kept and new in kept:
            return SAME_NAME if old == new else 0
        return RESPELT if is_respelling(old, new) else REPLACED

    # For each beginning of `after`: the best total weight so far, and the pairs that give it.
    best: list[tuple[int, tuple[tuple[int, str], ...]]] = [(0, ())] * (len(after) + 1)
    for old in before:
        row = best[:1]
        for line, new in enumerate(after):
            total, pairs = best[line]
            paired = (total + weight(old, new), (*pairs, (line, old)))
            row.append(max(best[line + 1], row[line], paired, key=itemgetter(0)))
        best = row
    return dict(best[-1][1])


def _unnumbered(name: str) -> str:
    return re.sub(r" \(\d{1,3}\)$", "", name)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one.casefold(), other.casefold()).ratio()
