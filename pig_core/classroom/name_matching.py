"""Matching a pasted list against a class's names, so that a list can be pasted again."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class NameMatch(NamedTuple):
    """A name on a list, and what the teacher should know before it is added."""

    name: str
    known_as: str = ""  # the name that the class has for them, if it has them
    resembles: str = ""  # for a newcomer, a name in the class that could be theirs
    is_repeated: bool = False  # the list has this name more than once


def match_names(names: Sequence[str], in_class: Sequence[str]) -> list[NameMatch]:
    """Pair each name with at most one in the class, whatever its case, accents and word order.

    So a list with two children called Sam Lee adds one to a class that has the other.
    """
    free, known = list(in_class), {}
    for spelling in (str.casefold, _words):  # exact pairs first: Lee Morgan is not Morgan Lee
        waiting: dict[object, list[str]] = {}
        for name in free:
            waiting.setdefault(spelling(name), []).append(name)
        for place, name in enumerate(names):
            if place not in known and (same := waiting.get(spelling(name))):
                known[place] = same.pop(0)
                free.remove(known[place])
    unpaired = {name: set(_words(name)) for name in free if _words(name)}
    counts = Counter(map(str.casefold, names))

    def resembles(name: str) -> str:
        words = set(_words(name))
        return next((other for other, its in unpaired.items() if its <= words or words < its), "")

    return [
        NameMatch(
            name,
            known.get(place, ""),
            "" if place in known else resembles(name),
            counts[name.casefold()] > 1,
        )
        for place, name in enumerate(names)
    ]


def _words(name: str) -> tuple[str, ...]:
    """A name's words in order of the alphabet, without case, apostrophes or Latin accents."""
    plain = re.sub("[\u0300-\u036f'’.]", "", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(sorted(re.sub("[-,]", " ", plain).split()))
