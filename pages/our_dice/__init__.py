"""Our dice: a class's real rolls, set against a fair die."""
