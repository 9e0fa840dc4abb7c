"""The board of Play and of the stand-up game: a scene, with Roll and Hold below it."""

from functools import partial

from pages.ui.components import kit

show = partial(kit.show_control, __name__)
