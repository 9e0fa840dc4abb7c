"""Invent a game: make a die or a spinner, study the game, make it fair, and share it."""
