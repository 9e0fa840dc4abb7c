"""A check on written answers, which only a person can judge."""

import re
from collections.abc import Iterable
from unicodedata import normalize


def has_own_words(text: str, starters: Iterable[str]) -> bool:
    """Whether a text has any word that its sentence starters do not."""
    return not _words(text) <= _words(" ".join(starters))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", normalize("NFKC", text).casefold()))
