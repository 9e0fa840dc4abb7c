"""The players' names. The modules here have their faces, their habits and their remarks."""

from pig_core.table.opponents import PERFECT
from pig_core.table.seating import CUSTOM, MINE, MYSTERY, PERSON, PLAYERS

ICONS = {
    PERSON: "🐷",
    "chick": "🐣",
    "lamb": "🐑",
    "goat": "🐐",
    "fox": "🦊",
    PERFECT: "🦉",
    CUSTOM: "👾",
    MYSTERY: "🎭",
    MINE: "🧪",
}


def title(player: str) -> str:
    """A player's name with an emoji, for places that take only plain text."""
    return f"{ICONS.get(player, '🐾')} {PLAYERS[player]}"


def record_title(record_key: str) -> str:
    """The name of the opponent that a `Seat.record_key` stands for."""
    player, _, name = record_key.partition(":")
    return name or PLAYERS.get(player, player)
