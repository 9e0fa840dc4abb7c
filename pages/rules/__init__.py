"""Rules: how to play, with sheets to print."""
