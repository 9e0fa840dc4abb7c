"""A class's real rolls, read from a file or pasted text. Start at `reader`."""

from pig_core.classroom.sheets.reader import read_rolls

__all__ = ["read_rolls"]
