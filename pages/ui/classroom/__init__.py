"""The stand-up game, Our dice and the live room."""
