"""The stand-up game, on a projector."""
