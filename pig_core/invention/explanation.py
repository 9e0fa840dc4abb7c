"""The sentence starters for explaining why a game is fair. A saved text holds them as they are."""

from pig_core.practice import writing

FAIR = ("At first,", "My game is fair because")
NEARLY_FAIR = ("At first,", "It cannot be quite fair because")


def has_own_words(explanation: str) -> bool:
    return writing.has_own_words(explanation, FAIR + NEARLY_FAIR)
