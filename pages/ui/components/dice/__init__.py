"""Dice as pictures. Templates import the macros of `dice.html`."""

from pages.ui import markup
from pig_core import Rules


def pad(rules: Rules, keys: bool) -> str:
    """A button for each face, for real dice. `keys` says that they can be typed too."""
    return markup.render("ui/components/dice/dice:pad", rules=rules, keys=keys)
