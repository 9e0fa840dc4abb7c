"""The players' names, with an emoji for places that take only plain text."""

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
    return f"{ICONS.get(player, '🐾')} {PLAYERS[player]}"


def record_title(record_key: str) -> str:
    player, _, name = record_key.partition(":")
    return name or PLAYERS.get(player, player)
