"""The guides of the statistics week, for ages 16 to 18. Each period's sheet is in `sheets/`."""
