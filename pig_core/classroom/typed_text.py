"""Tidying of the names, questions and answers that people type."""

import unicodedata


def one_line(typed: str) -> str:
    """The text with single spaces, and no control characters. Empty if none of it would show."""
    spaced = "".join(" " if unicodedata.category(one) in ("Cc", "Cs") else one for one in typed)
    shows = any(unicodedata.category(one)[0] in "LNPS" for one in spaced)
    return " ".join(unicodedata.normalize("NFC", spaced).split()) if shows else ""
