"""A whole class at once: the stand-up game, its own dice, and a live room."""
