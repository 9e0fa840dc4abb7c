"""Home: what Pig is, and the ways in."""
