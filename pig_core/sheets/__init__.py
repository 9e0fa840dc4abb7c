"""A class's real rolls, read from a file or pasted text. Start at `reader`."""
