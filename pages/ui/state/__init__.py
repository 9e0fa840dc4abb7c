"""What a browser keeps, and what its presses do to that. Nothing here has a look of its own."""
