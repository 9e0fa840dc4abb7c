"""The strategy lab: build or write a strategy, and judge it."""
