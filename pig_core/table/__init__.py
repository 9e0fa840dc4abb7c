"""Seated games: who plays, the computers, a series with seeded dice, and the stand-up game."""
