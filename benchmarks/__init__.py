"""Speed and memory, each beside a baseline from the same run.

docs/programming/performance.md has the figures.
"""
