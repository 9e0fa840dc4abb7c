"""An invented game in a class: handing it in, its mark, and the games fair."""

from pages.invent.fair.handing_in import show

__all__ = ["show"]
