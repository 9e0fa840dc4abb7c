"""Class codes, table codes, cards' codes, teachers' keys and nicknames."""

import re
import secrets
from collections.abc import Container
from itertools import product

from pig_core.errors import InputError

ALPHABET = "BCDFGHJKMNPQRTVWXY346789"  # nothing that looks alike, and no vowels to make words
LENGTH, TABLE_LENGTH, CARD_LENGTH = 6, 7, 9  # so they never collide, and one box takes them all
TEACHER_KEY_LENGTH = 20

MOODS = (
    "Bold Brave Bright Calm Clever Cosmic Daring Eager Fancy Gentle Golden Happy Jolly Keen Kind "
    "Lively Lucky Merry Mighty Nimble Plucky Quick Sunny Swift"
)
ANIMALS = (
    "Badger Bison Crane Dolphin Eagle Falcon Gecko Heron Ibis Koala Lemur Lynx Moose Newt Otter "
    "Panda Puffin Raven Robin Seal Tiger Toucan Wren Zebra"
)
NICKNAMES = [f"{mood} {animal}" for mood, animal in product(MOODS.split(), ANIMALS.split())]


class UnknownCodeError(InputError):
    """The code that was typed opens nothing."""


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def is_card_code(code: str) -> bool:
    return len(code) == CARD_LENGTH


def is_table_code(code: str) -> bool:
    return len(code) == TABLE_LENGTH


def in_threes(card: str) -> str:
    return "-".join(card[start : start + 3] for start in range(0, len(card), 3))


def in_fours(key: str) -> str:
    return "-".join(key[start : start + 4] for start in range(0, len(key), 4))


def new_teacher_key() -> str:
    return new_code(TEACHER_KEY_LENGTH)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def tidy_code(typed: str) -> str:
    """A code in its standard form, however it was typed, or taken from a pasted link."""
    code = typed[:500].upper()
    if in_link := re.search(r"(?:CODE|TABLE|CARD)=([^&#]*)", code):
        code = in_link[1]
    return "".join(letter for letter in code[:100] if letter.isalnum())


def new_nickname(taken: Container[str]) -> str:
    """A random unused nickname. Once all are taken, they come round again with a number."""
    names, lap = NICKNAMES, 1
    while not (free := [name for name in names if name not in taken]):
        lap += 1
        names = [f"{name} {lap}" for name in NICKNAMES]
    return secrets.choice(free)
