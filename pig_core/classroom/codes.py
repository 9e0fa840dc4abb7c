"""Join codes, nicknames and stamps, and a brake on guessing codes."""

import secrets
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Container
from itertools import product
from threading import Lock

from pig_core.errors import PigError

ALPHABET = "BCDFGHJKMNPQRTVWXY346789"  # nothing that looks alike, and no vowels to make words
LENGTH = 6

MOODS = (
    "Bold Brave Bright Calm Clever Cosmic Daring Eager Fancy Gentle Golden Happy Jolly Keen Kind "
    "Lively Lucky Merry Mighty Nimble Plucky Quick Sunny Swift"
)
ANIMALS = (
    "Badger Bison Crane Dolphin Eagle Falcon Gecko Heron Ibis Koala Lemur Lynx Moose Newt Otter "
    "Panda Puffin Raven Robin Seal Tiger Toucan Wren Zebra"
)
NICKNAMES = [f"{mood} {animal}" for mood, animal in product(MOODS.split(), ANIMALS.split())]


def new_code(taken: Container[str]) -> str:
    while (code := "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))) in taken:
        pass
    return code


def tidy_code(typed: str) -> str:
    """A code, however it was cased, spaced or hyphenated."""
    return "".join(letter for letter in typed[:100].upper() if letter.isalnum())


def new_nickname(taken: Container[str]) -> str | None:
    free = [name for name in NICKNAMES if name not in taken]
    return secrets.choice(free) if free else None


class Stamps:
    """For each room, a random word that lasts until the room changes.

    Anyone may ask whether a stamp is current, since that gives away nothing about any code. Take
    the stamp before reading the room, so that no change can slip in between.
    """

    def __init__(self) -> None:
        self._by_code: dict[str, str] = {}

    def of(self, code: str) -> str:
        return self._by_code.setdefault(code, secrets.token_hex(8))

    def expire(self, code: str) -> None:
        self._by_code.pop(code, None)

    def __contains__(self, stamp: str) -> bool:
        return stamp in self._by_code.values()


class Brake:
    """Slows the guessing of codes.

    A visitor who keeps missing is refused for a while. A whole class can share one address, so an
    address is never refused: after many misses, each try from it just takes longer.
    """

    WINDOW, VISITOR_MISSES, ADDRESS_MISSES, DELAY = 60.0, 8, 40, 2.0
    REMEMBERED = 10_000

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, Lock()
        self._misses: OrderedDict[str, deque[float]] = OrderedDict()

    def _recent(self, who: str) -> int:
        with self._lock:
            return sum(when > self._clock() - self.WINDOW for when in self._misses.get(who, ()))

    def delay(self, visitor: str, address: str) -> float:
        """The seconds to wait before looking a code up."""
        if self._recent(visitor) >= self.VISITOR_MISSES:
            raise PigError("That is a lot of wrong codes. Wait a minute, then try again.")
        return self.DELAY if self._recent(address) >= self.ADDRESS_MISSES else 0

    def missed(self, visitor: str, address: str) -> None:
        with self._lock:
            for who in (visitor, address):
                self._misses.setdefault(who, deque(maxlen=self.ADDRESS_MISSES)).append(
                    self._clock()
                )
                self._misses.move_to_end(who)
            while len(self._misses) > self.REMEMBERED:
                self._misses.popitem(last=False)
