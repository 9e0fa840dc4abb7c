"""Live class rooms, in one SQLite file. `store` has what a teacher or a student can do."""
