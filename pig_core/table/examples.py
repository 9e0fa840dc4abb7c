"""Examples for explaining the rules. They are played by the engine, so they fit any rules."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from pig_core.exact.expected_value import usual_threshold
from pig_core.game import HOLD, Game
from pig_core.rules import Rules
from pig_core.table.match import Match
from pig_core.table.seating import CUSTOM, Seat, Table
from pig_core.variants import PIG_OUT, WIPE, Effect, Faces, Outcome
from pig_core.words import filled

ORDINARY_FACES = (4, 6, 5, 3, 5, 2)  # in the order that examples use them


def _ordinary(rules: Rules) -> list[Faces]:
    """Safe throws, the plainest first: those that just add up, with no double."""
    safe = {faces: effect for faces, effect in rules.throws.items() if not effect.pigs_out}
    if rules.faces:
        return sorted(safe, key=safe.__getitem__)
    plain = [f for f, e in safe.items() if e.gain == sum(f) and len(set(f)) == len(f)]
    return plain or [faces for faces in safe if rules.bust_face not in faces]


def safe_throws(rules: Rules, count: int, start: int = 0) -> list[Faces]:
    """A run of ordinary throws that are spread over the die."""
    throws = _ordinary(rules)
    places = [ORDINARY_FACES[(start + step) % len(ORDINARY_FACES)] - 2 for step in range(count)]
    return [throws[place * (len(throws) - 1) // 4] for place in places]


def _pig_out(rules: Rules) -> Faces:
    """A throw that pigs out, and leaves the score alone if any does."""
    lost = PIG_OUT if rules.odds.wipe < rules.odds.risk else WIPE
    return max(faces for faces, effect in rules.throws.items() if effect == lost)


class Basics(NamedTuple):
    """The pictures for the game in three lines."""

    safe: list[Faces]
    worth: int
    pig_out: Faces


def basics(rules: Rules) -> Basics:
    safe = safe_throws(rules, 3)
    return Basics(safe, sum(rules.effect(*faces).gain for faces in safe), _pig_out(rules))


class ThrowKind(NamedTuple):
    """One line of "scoring at a glance"."""

    name: str
    example: Faces
    effect: Effect
    ways: int  # of the equally likely throws, or of a spinner's slices
    outcome: Outcome


def kinds_of_throw(rules: Rules) -> list[ThrowKind]:
    """The variant's scoring table, less any line that these dice cannot throw."""
    kinds, throws, outcomes = [], rules.throws, rules.outcomes
    for case, outcome in rules.definition.scoring.items():
        if group := [faces for faces in outcomes if case.fits(faces, rules.bust_face)]:
            middle = group[len(group) // 2]
            kinds.append(
                ThrowKind(filled(rules, case.name), middle, throws[middle], len(group), outcome)
            )
    return kinds


def special_throws(rules: Rules) -> list[str]:
    """A short sentence for each kind of throw that neither just pigs out nor just adds up."""

    def does(kind: ThrowKind) -> str:
        one_gain = kind.ways == 1 and kind.effect.gain
        return f"adds {one_gain}" if one_gain else kind.outcome.reminder

    return [f"{kind.name} {does(kind)}." for kind in kinds_of_throw(rules) if kind.outcome.reminder]


def worked_turn(rules: Rules) -> Game:
    return Game(rules, ("You", "The other player")).replay([*safe_throws(rules, 4), HOLD])


def two_turns(rules: Rules) -> Game:
    """A game in which one player pigs out, and the other holds."""
    throws = [*safe_throws(rules, 2, start=4), _pig_out(rules), *safe_throws(rules, 5), HOLD]
    return Game(rules, ("Ann", "Bob")).replay(throws)


def sample_game(rules: Rules, players: int, rounds: int) -> Game:
    """The first rounds of a real game between computers, for a filled-in scoresheet.

    They hold after about four rolls at most, since a gentle spinner could be spun for hours.
    """
    four_rolls = ceil(4 * rules.odds.mean_gain / (1 - rules.odds.risk))
    robot = Seat(CUSTOM, threshold=min(usual_threshold(rules), four_rolls))
    seats = tuple(replace(robot, name=f"Player {number}") for number in range(1, players + 1))
    match = Match(rules, Table(seats), seed=1)
    ended = 0
    while not match.game.is_over and ended < rounds * players:
        match = match.computer_move()
        ended += match.game.moves[-1].ends_turn
    return match.game
