"""Classes, their students and their work, in one SQLite file. Start at `store`."""
