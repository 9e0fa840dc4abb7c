"""The players as a student meets them: their faces, their habits, and what they say."""

from pages.ui.characters.expressions import moods
from pages.ui.characters.habits import habit, why_it_held
from pages.ui.characters.names import record_title, title
from pages.ui.characters.remarks import remark

__all__ = ["habit", "moods", "record_title", "remark", "title", "why_it_held"]
