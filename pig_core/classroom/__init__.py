"""A whole class at once: the `sheets` of its real rolls, and its live `rooms`."""
