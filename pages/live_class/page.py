"""A student's page for their class: the way in, and then their desk."""

from pages.live_class import desk, door
from pages.ui.shell import layout, room
from pages.ui.shell.rules_control import being_played


def show() -> None:
    if member := room.member():
        playing = desk.rules_of_live_game()
        layout.heading("📡 My class", being_played(playing) if playing else None)
        desk.show(member, playing)
    else:
        layout.heading("👋 Join a class")
        door.show()
