"""The name of a hand-in file. It starts with the student's, so that a folder sorts by student."""

import unicodedata

TITLE = "Pig Lab notebook"
MAX_BYTES = 150  # of a student's name. File systems allow 255, and a browser may add " (1)"
KEPT = ("L", "M", "N", "So")  # Unicode's letters, marks, numbers and emoji


def safe(name: str) -> str:
    """A name without the characters that Windows, macOS or ChromeOS refuse. It may be empty.

    Full stops go too: with one, a name could hide the file, or be a Windows device such as CON.
    """
    kept = "".join(map(_safe_character, unicodedata.normalize("NFC", name)))
    short = " ".join(kept.split()).encode()[:MAX_BYTES].decode(errors="ignore").strip("-' ")
    return short if any(not unicodedata.category(one).startswith("M") for one in short) else ""


def _safe_character(character: str) -> str:
    kind = unicodedata.category(character)
    if kind.startswith(KEPT) or character in "-'’":
        return character
    return "" if kind == "Cf" else " "  # an invisible joiner or mark of direction splits no word


def of(name: str) -> str:
    return f"{safe(name)} - {TITLE}.html" if safe(name) else f"{TITLE}.html"
