"""Home: what Pig is, and where to start."""
