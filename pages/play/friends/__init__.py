"""Playing with friends, each on their own device. The table is on the server, in `rooms.tables`."""

from pages.play.friends.arriving import my_table, ways_in
from pages.play.friends.table import show

__all__ = ["my_table", "show", "ways_in"]
