"""The hand-in file: the notebook as one web page, which needs no network and has no script."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from markupsafe import Markup

from pages.notebook.results import EntryResults
from pages.ui import markup
from pages.ui.charts import svg

STYLES = Path(__file__).with_name("standalone") / "hand_in.css"
TITLE = "Pig Lab notebook"
MAX_NAME_BYTES = 150  # file systems allow 255, and a browser may add " (1)"
KEPT = ("L", "M", "N", "So")  # Unicode's letters, marks, numbers and emoji


def render(work: Sequence[EntryResults], values: Mapping[str, object], max_bytes: int = 0) -> str:
    """The page's HTML. To stay under `max_bytes` it leaves out charts, and says so."""
    charts = [Markup().join(map(svg.draw, one.charts)) for one in work]
    css = STYLES.read_text("utf-8")

    def without(left_out: Collection[int]) -> str:
        return markup.render(
            "notebook/hand_in", work=work, charts=charts, left_out=left_out, css=css, **values
        )

    whole = without(())
    if not max_bytes or _size(whole) < max_bytes:
        return whole
    wanted = [place for place in _by_importance(work) if charts[place]]
    left_out = set(wanted)
    room = max_bytes - _size(without(left_out))
    for place in wanted:
        if _size(charts[place]) < room:
            room -= _size(charts[place])
            left_out.remove(place)
    return without(left_out)


def _size(html: str) -> int:
    return len(html.encode())


def _by_importance(work: Sequence[EntryResults]) -> list[int]:
    """Indexes into `work`: every lesson's largest experiment, then its second, and so on."""
    largest_first = sorted(range(len(work)), key=lambda place: -work[place].trials)
    lessons = [work[place].entry.lesson for place in largest_first]
    rank = {place: lessons[:n].count(lessons[n]) for n, place in enumerate(largest_first)}
    return sorted(largest_first, key=rank.__getitem__)


def file_name(student: str) -> str:
    """The file's name, which starts with the student's so that a folder sorts by student."""
    return f"{safe_name(student)} - {TITLE}.html" if safe_name(student) else f"{TITLE}.html"


def safe_name(name: str) -> str:
    """A name without the characters that Windows, macOS or ChromeOS refuse. It may be empty.

    Full stops go too: with one, a name could hide the file, or be a Windows device such as CON.
    """
    kept = "".join(map(_safe_character, unicodedata.normalize("NFC", name)))
    short = " ".join(kept.split()).encode()[:MAX_NAME_BYTES].decode(errors="ignore").strip("-' ")
    return short if any(not unicodedata.category(one).startswith("M") for one in short) else ""


def _safe_character(character: str) -> str:
    kind = unicodedata.category(character)
    if kind.startswith(KEPT) or character in "-'’":
        return character
    return "" if kind == "Cf" else " "  # an invisible joiner or mark of direction splits no word
