"""Practice questions about spinners, bags and cards, and their exact answers."""
