"""The saved items of a student's inventions: their names, and how two sets become one.

Working is saved under what it is about. So a changed game starts with none, a game that is changed
back finds its own again, and no change to a die gives fresh tries at a sum with the same answer.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from typing import Annotated, Any, TypeVar

import msgspec

from pig_core.classroom.work_key import WorkKey
from pig_core.errors import InputError, PigError
from pig_core.invention.examples import BLANK_DIE, BLANK_SPINNER, EXAMPLES
from pig_core.invention.project import INVENTION, MAX_NAME, Draft
from pig_core.rules import Rules

T = TypeVar("T")
Texts = Mapping[str, str]  # items as JSON, by name

DRAFT, NAME, STEP = IN_HAND = (INVENTION, f"{INVENTION}-name", f"{INVENTION}-step")
EARLIER = f"{INVENTION}-earlier"
SUM = f"{INVENTION}-sum-"  # begins the name of each item of work on a sum
PREDICTION, TRIES, PLAYED = "prediction", "tries", "games"
FIX, FIXES, EXPLANATION = "fix", "fixes", "explanation"
MOST_KEPT = 12  # earlier games


@dataclass(frozen=True)
class NamedDraft:
    name: str  # as it was typed
    draft: Draft


Shelf = Annotated[tuple[NamedDraft, ...], msgspec.Meta(max_length=MOST_KEPT)]  # newest first

BLANKS = (NamedDraft("", BLANK_DIE), NamedDraft("", BLANK_SPINNER))
READY_MADE = tuple(NamedDraft(name, draft) for name, draft in EXAMPLES.items())


def of_game(part: str, rules: Rules) -> str:
    """The name of an item of working that holds for one die with one ending."""
    return f"{INVENTION}-{_digest(WorkKey(INVENTION, '', rules).name)}-{part}"


def of_sum(part: str, answer: Fraction) -> str:
    """The name of an item of work on a sum, which holds for every die with this answer."""
    return f"{SUM}{_digest(str(answer))}-{part}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def in_hand(texts: Texts) -> NamedDraft | None:
    """The game that is being worked on, if one has been picked."""
    if DRAFT not in texts:
        return None
    return NamedDraft(_read(texts, NAME, str, "")[:MAX_NAME], _read(texts, DRAFT, Draft, Draft()))


def is_studied(game: NamedDraft, texts: Texts) -> bool:
    """Whether a game has a prediction among these items."""
    with suppress(InputError):
        return of_game(PREDICTION, game.draft.rules) in texts
    return False


def shelved(games: Iterable[NamedDraft | None], opened: NamedDraft | None, texts: Texts) -> Shelf:
    """The games to keep as earlier ones: all but the `opened` one and untouched examples.

    If there are too many, the first stays, as it has just been put by. Of the rest, those that
    were never studied give way first, the nameless before the named and the old before the new.
    """
    offered = [one for one in dict.fromkeys(games) if one and one != opened]
    kept = [one for one in offered if is_studied(one, texts) or one not in BLANKS + READY_MADE]
    rest = sorted(kept[1:], key=lambda one: (not is_studied(one, texts), not one.name.strip()))
    return tuple(one for one in kept if one not in rest[MOST_KEPT - 1 :])


def joined(first: Texts, second: Texts) -> dict[str, str]:
    """Two sets of items as one, with the first's game in hand and the second's put by.

    Where both have worked on the same thing, the first's stands, unless the second got further.
    """
    if not in_hand(first):
        first, second = second, first
    texts = {name: text for name, text in second.items() if name not in IN_HAND} | dict(first)
    for name in first.keys() & second.keys():
        if _got_further(second, first, name):
            texts[name] = second[name]
    games = [in_hand(second), *_read(first, EARLIER, Shelf, ()), *_read(second, EARLIER, Shelf, ())]
    texts[EARLIER] = msgspec.json.encode(shelved(games, in_hand(first), texts)).decode()
    return texts


def _got_further(one: Texts, other: Texts, name: str) -> bool:
    """Whether `one` has more work in this item. Its tries count only if they follow the other's."""
    subject, _, part = name.rpartition("-")

    def both(name: str, kind: Any, default: Any) -> list[Any]:
        return [_read(texts, name, kind, default) for texts in (one, other)]

    if part == TRIES:
        more, fewer = both(name, list, [])
        return bool(more[: len(fewer)] == fewer)
    if part in (FIX, FIXES):
        more, fewer = map(len, both(f"{subject}-{FIXES}", list, []))
    elif part == PLAYED:
        more, fewer = (played.get("count", 0) for played in both(name, dict[str, int], {}))
    else:
        return part == EXPLANATION and len(one[name]) > len(other[name])
    return bool(more > fewer)


def only_inventions(texts: Texts) -> dict[str, str]:
    """The saved items that are about inventions."""
    return {name: text for name, text in texts.items() if name.startswith(INVENTION)}


def _read(texts: Texts, name: str, kind: Any, default: T) -> T:
    with suppress(KeyError, ValueError, RecursionError, msgspec.DecodeError, PigError):
        value: T = msgspec.json.decode(texts[name], type=kind)
        return value
    return default
