"""Live class rooms and shared tables, in one SQLite file. `store` is the way in."""
