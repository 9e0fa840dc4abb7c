"""Invented games: a student's project, and what is exactly true of its game."""
