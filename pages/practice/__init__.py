"""Practice: questions about spinners, bags and trees, with fresh numbers for each student."""
