"""Saved work, in a browser or a class, and the presses that change it."""
