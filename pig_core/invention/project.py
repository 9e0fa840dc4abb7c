"""A student's project: the game that they invented, and their working."""

from dataclasses import dataclass
from typing import Literal, Self

from pig_core.endings import EndingName
from pig_core.errors import InputError, PigError, UnsuitableRulesError, whole_number
from pig_core.invented_die import MAX_FACES, OUT, Label, read_label, read_weights
from pig_core.rules import MAX_EXACT_GOAL, MAX_ROUNDS, USUAL_GOAL, Rules
from pig_core.solver import why_unsolvable

Favoured = Literal["starter", "second", "nobody"]

INVENTION = "invention"  # begins the name of each saved item of a project
MAX_NAME = 30  # characters
UNNAMED = "My game"
GOALS, ROUNDS = range(2, MAX_EXACT_GOAL + 1), range(1, MAX_ROUNDS + 1)


def tidy_name(typed: str) -> str:
    """A game's name on one line and within the limit, or `UNNAMED` if nothing is left of it."""
    printable = "".join(one if one.isprintable() or one == "\u200d" else " " for one in typed)
    return " ".join(printable[:MAX_NAME].split()) or UNNAMED


@dataclass(frozen=True)
class Draft:
    """A game as it is being made, which may not be playable yet.

    It keeps the settings that are not in use, such as a die's `weights`, for a change of mind.
    """

    faces: tuple[Label, ...] = (OUT, 2, 3, 4, 5, 6)
    weights: tuple[int, ...] = (1,) * 6
    is_spinner: bool = False
    ending: EndingName = "first-to"
    goal: int = USUAL_GOAL
    rounds: int = 5

    def __post_init__(self) -> None:
        whole_number(len(self.faces), "The number of faces", 2, MAX_FACES)
        if self.faces != tuple(map(read_label, self.faces)):
            raise InputError('A face must be a number of points, "out" or "wipe".')
        read_weights(self.weights, len(self.faces))
        whole_number(self.goal, "The goal", GOALS[0], GOALS[-1])
        whole_number(self.rounds, "The number of rounds", ROUNDS[0], ROUNDS[-1])

    @classmethod
    def of(cls, rules: Rules) -> Self:
        """A draft of a game with one die. It has no head start, and a goal that can be solved."""
        if rules.dice > 1:
            raise UnsuitableRulesError(f"{rules.title} has two dice, and an invented game has one.")
        ordinary = (OUT if face == rules.bust_face else face for face in range(1, rules.sides + 1))
        return cls(
            tuple(rules.faces or ordinary),
            tuple(rules.weights or [1] * rules.sides),
            bool(rules.weights),
            rules.ending.kind,
            min(rules.goal, GOALS[-1]),
            rules.rounds or cls.rounds,
        )

    @property
    def rules(self) -> Rules:
        """The game, or an `InputError` that says what to change to make it one."""
        weights = self.weights if self.is_spinner else None
        return self.with_its_ending(Rules(faces=self.faces, weights=weights))

    @property
    def problem(self) -> str:
        """What to change to make it a game that can be solved, or an empty string."""
        try:
            return why_unsolvable(self.rules)
        except PigError as error:
            return str(error)

    def with_its_ending(self, die: Rules) -> Rules:
        """Another die's game, with this draft's ending."""
        return die.with_ending_named(self.ending, self.goal, self.rounds)


@dataclass(frozen=True)
class Working:
    """What a student predicted and worked out about a game, before they made it fair."""

    rules: Rules  # as they stood then
    prediction: Favoured | None = None
    risk: tuple[str, ...] = ()  # each try at the probability of a pig out, as it was typed
    worth: tuple[str, ...] = ()  # the same, for the points that a roll is worth


@dataclass(frozen=True)
class Project:
    """All that is printed in a report, or handed in."""

    name: str
    rules: Rules  # the finished game, which has the same die as the working's
    working: Working
    explanation: str = ""  # why it is fair, or why not
    is_nearest: bool = False  # it is not fair, and they have found that nothing would be fairer
