"""The stand-up game: everyone shares the dice, and sits down to bank the round's total."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Literal, Self

from cachetools.func import lru_cache

from pig_core.errors import InputError, whole_number
from pig_core.exact.expected_value import threshold_turn
from pig_core.rules import Rules
from pig_core.variants import Faces
from pig_core.words import rules_name

MAX_ROUNDS, MAX_PLAYERS, MAX_EVENTS = 20, 250, 7_000
ERASED = "Removed player"  # numbered, in place of a name in a finished game


@dataclass(frozen=True)
class Event:
    kind: Literal["roll", "sit", "stand", "end"]
    faces: Faces = ()
    names: tuple[str, ...] = ()  # who sat or stood again, or who was away for a roll that wipes


@dataclass
class Round:
    throws: list[Faces] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)  # after each safe throw
    sat: dict[str, int] = field(default_factory=dict)  # who sat, and after how many throws
    ending: Literal["", "all sat", "pig out", "wipe"] = ""
    spared: tuple[str, ...] = ()  # who was away when it ended in a wipe

    @property
    def total(self) -> int:
        return self.totals[-1] if self.totals else 0

    def banked(self, name: str) -> int:
        return self.totals[self.sat[name] - 1] if name in self.sat else 0

    def score_after(self, score: int, banked: int) -> int:
        """A score after this round. Whoever banked nothing was still standing at the end."""
        return 0 if self.ending == "wipe" and not banked else score + banked

    def at_threshold(self, threshold: int) -> int:
        """The points that a threshold banks. If everyone sat first, it sits with the last."""
        last = self.total if self.ending == "all sat" else 0
        return next((total for total in self.totals if total >= threshold), last)


@dataclass(frozen=True)
class StandUp:
    """A game as its events. Names are optional: without them, students keep their own scores.

    It uses the dice of its rules. It ends after `length` rounds, and nobody has a head start.
    """

    rules: Rules
    length: int = 5
    names: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    edits: int = 0  # counts rolls, endings and undos, and so names what is on screen
    undone: int = -1  # the edit that was the latest undo
    away: tuple[str, ...] = ()  # those of `names` who have gone. Their scores stand still

    def __post_init__(self) -> None:
        whole_number(self.length, "The number of rounds", 1, MAX_ROUNDS)
        whole_number(len(self.names), "The number of players", 0, MAX_PLAYERS)
        whole_number(len(self.events), "The number of moves", 0, MAX_EVENTS)
        self.rounds  # noqa: B018 (replaying the events checks them)

    @classmethod
    def new(cls, rules: Rules) -> Self:
        return cls(rules, rules.rounds or cls.length)

    def with_rules(self, rules: Rules) -> Self:
        """This game, which has not begun, under other rules. A change to their rounds counts."""
        asked = rules.rounds if rules.rounds != self.rules.rounds else None
        return replace(self, rules=rules, length=asked or self.length)

    @property
    def title(self) -> str:
        """The name of its rules, with its own ending in place of any that was specially chosen."""
        if self.rules.is_classic_race:
            return rules_name(self.rules)
        return rules_name(self.rules.as_classic_race().with_ending(rounds=self.length))

    @cached_property
    def rounds(self) -> list[Round]:
        """Every round that has begun."""
        rounds: list[Round] = []
        for event in self.events:
            if not rounds or rounds[-1].ending:
                if len(rounds) == self.length:
                    raise InputError("The game is over.")
                if event.kind != "roll":
                    raise InputError("A round starts with a roll.")
                rounds.append(Round())
            now = rounds[-1]
            if event.kind == "stand":
                now.sat = {name: at for name, at in now.sat.items() if name not in event.names}
            elif event.kind != "roll":
                now.sat = dict.fromkeys(event.names, len(now.throws)) | now.sat
                now.ending = "all sat" if event.kind == "end" else ""
            else:
                effect = self.rules.effect(*event.faces)
                now.throws.append(event.faces)
                if effect.pigs_out:
                    now.ending, now.spared = "wipe" if effect.wipes else "pig out", event.names
                else:
                    now.totals.append(now.total + effect.gain)
        return rounds

    @property
    def current(self) -> Round | None:
        """The round in which people can sit now."""
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ending else None

    @property
    def over(self) -> bool:
        return len(self.rounds) == self.length and self.current is None

    @property
    def standing(self) -> list[str]:
        sat = self.current.sat if self.current else {}
        return [name for name in self.names if name not in sat and name not in self.away]

    def score(self, name: str) -> int:
        score = 0
        for one in self.rounds:
            if name not in one.spared:
                score = one.score_after(score, one.banked(name))
        return score

    @property
    def ranking(self) -> list[str]:
        return sorted(self.names, key=self.score, reverse=True)

    def place(self, name: str) -> int:
        """A player's rank, from 1. Equal scores share one."""
        mine = self.score(name)
        return 1 + sum(self.score(other) > mine for other in self.names)

    @property
    def winners(self) -> list[str]:
        best = max(map(self.score, self.names), default=0)
        return [name for name in self.names if self.over and self.score(name) == best]

    def roll(self, faces: Faces) -> Self:
        rolled = Event("roll", faces, self.away if self.rules.effect(*faces).wipes else ())
        return replace(self, events=(*self.events, rolled), edits=self.edits + 1)

    def sit(self, names: Iterable[str]) -> Self:
        """Sit these people down, each once. The round ends when the last person sits."""
        chosen = set(names)
        sitting = [name for name in self.standing if name in chosen]
        if sitting and sitting == self.standing:
            return self.end_round()
        return replace(self, events=(*self.events, *(Event("sit", (), (one,)) for one in sitting)))

    def stand(self, name: str) -> Self:
        """Take back one person's sit in this round, and nothing that has happened since."""
        if self.current is None or name not in self.current.sat:
            return self
        return replace(self, events=(*self.events, Event("stand", names=(name,))))

    def end_round(self) -> Self:
        """End the round, with everyone still standing sitting down."""
        ending = Event("end", names=tuple(self.standing))
        return replace(self, events=(*self.events, ending), edits=self.edits + 1)

    def undo(self, past_sits: bool = False) -> Self:
        """Take back the last event. `past_sits` is for a game where students sit for themselves."""
        events = list(self.events)
        while past_sits and events and events[-1].kind == "sit":
            events.pop()
        return replace(self, events=tuple(events[:-1]), edits=self.edits + 1, undone=self.edits + 1)

    @property
    def absent(self) -> list[str]:
        """The people who have sat in this game, but are not among its names now."""
        sat = dict.fromkeys(name for event in self.events for name in event.names)
        return [name for name in sat if name not in self.names]

    @property
    def scores(self) -> dict[str, int]:
        return {name: self.score(name) for name in (*self.names, *self.absent)}

    def with_present(self, present: Sequence[str]) -> Self:
        """The game with these people in the room. A finished game keeps the players that it had.

        Until then, a latecomer joins in, and a leaver who has sat is `away`.
        """
        if self.over:
            return self
        have_sat = {name for event in self.events for name in event.names}
        staying = (name for name in self.names if name in present or name in have_sat)
        names = tuple(dict.fromkeys([*staying, *present]))
        return replace(self, names=names, away=tuple(one for one in names if one not in present))

    def respelt(self, old: str, new: str, moves: int) -> Self:
        """The game in which one name stands for another in the first so many events."""
        changed = (
            replace(event, names=tuple(new if name == old else name for name in event.names))
            for event in self.events[:moves]
        )
        return replace(self, events=(*changed, *self.events[moves:]))

    def again(self, rules: Rules) -> "StandUp":
        return StandUp(self.rules, self.length, self.names, edits=self.edits + 1).with_rules(rules)

    def hindsight(self, threshold: int) -> int:
        """The score that a threshold would have made on these very rolls."""
        score = 0
        for one in self.rounds:
            score = one.score_after(score, one.at_threshold(threshold))
        return score

    def without(self, names: Iterable[str]) -> Self:
        """The game with these names erased. If it is finished, their scores keep their places."""
        gone = set(names)
        if self.over:
            return self._anonymised([name for name in (*self.names, *self.absent) if name in gone])

        def others(people: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in people if name not in gone)

        events = (replace(event, names=others(event.names)) for event in self.events)
        kept = tuple(event for event in events if event.names or event.kind != "sit")
        return replace(self, names=others(self.names), away=others(self.away), events=kept)

    def merged(self, old: str, new: str) -> Self:
        """The game in which two names are one player, who has the rounds of both.

        If it is finished and both played, the player has the better score, and no place changes.
        """
        if self.over and {old, new} <= {*self.names, *self.absent}:
            return self._anonymised([min(old, new, key=self.score)])._renamed({old: new})
        return self._renamed({old: new})

    def _anonymised(self, gone: Sequence[str]) -> Self:
        taken = {*self.names, *self.absent}
        unused = (label for number in count(1) if (label := f"{ERASED} {number}") not in taken)
        return self._renamed(dict(zip(gone, unused, strict=False)))

    def _renamed(self, labels: dict[str, str]) -> Self:
        def changed(people: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(labels.get(name, name) for name in people))

        events = tuple(replace(event, names=changed(event.names)) for event in self.events)
        return replace(self, names=changed(self.names), away=changed(self.away), events=events)


@lru_cache(2048)
def on_average(rules: Rules, rounds: int, threshold: int) -> float:
    """The exact mean score of a threshold over a whole game."""
    turn, odds = threshold_turn(rules, threshold), rules.odds
    kept = 1 - turn[0] * float(odds.wipe / odds.risk)
    return sum(turn.mean * kept**later for later in range(rounds))
