"""A component that notes, in `window.notes`, all that the kit does for it."""
