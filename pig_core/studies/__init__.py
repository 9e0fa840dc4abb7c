"""The mathematics of the lessons, the strategy lab and Our dice."""
