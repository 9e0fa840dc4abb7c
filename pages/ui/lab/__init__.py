"""The strategy lab."""
