"""What two or more pages use. It imports no page."""
