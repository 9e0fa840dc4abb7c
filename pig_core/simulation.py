"""Trials with real simulated dice. All the trials of a batch advance together, a roll at a time.

Batches have fixed sizes, so asking for more trials with the same seed extends the same
experiment, and a small first batch finds out quickly if the games never end.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import accumulate, chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_core.errors import TooLargeError, whole_number
from pig_core.rules import Rules, check_rules
from pig_core.strategies import (
    HoldAt,
    RollTimes,
    Situation,
    Strategy,
    chooses_to_hold,
    computer_holds,
    depends_on,
    seated,
)
from pig_core.turns import Ints
from pig_core.variants import Faces

MAX_TRIALS = 10_000_000
MAX_ROLLS = 50_000  # in one game
BATCHES = (1_200, 8_800, 90_000)  # the last size repeats
SWEEP_UP_EVERY = 16  # rolls between removing the finished games

DRAW = -1  # stands for a shared win among the winners
WIPED = -1  # stands for a wipe among the gains, where 0 is a plain pig out

# Called at every roll with the numbers of the trials still being played, and arrays about them.
LookAtTurns = Callable[[Ints, Ints], None]
LookAtGames = Callable[[Ints, Ints, Ints, Ints, Ints, NDArray[np.bool_]], None]


class Dice:
    """Fair dice for many trials at once. The same seed gives the same throws."""

    def __init__(self, rules: Rules, seed: int | None) -> None:
        check_rules(rules)
        self._random = np.random.default_rng(
            None if seed is None else whole_number(seed, "The seed", 0)
        )
        self.faces: list[Faces] = rules.outcomes
        effects = map(rules.throws.__getitem__, self.faces)
        self.gains = np.array([WIPED if one.wipes else one.gain for one in effects], np.int16)

    @cached_property
    def _runs(self) -> Ints:
        length = next((n for n in (4, 2) if len(self.faces) ** n <= 4096), 1)
        return np.stack(np.meshgrid(*[self.gains] * length), axis=-1).reshape(-1, length)

    def throw(self, count: int) -> Ints:
        """Throws, as indexes into `faces` and `gains`."""
        return self._random.integers(len(self.faces), size=count)

    def throw_for_gains(self, count: int) -> Ints:
        """The gains of some throws. It beats `throw`, as each draw picks a whole run of them."""
        runs, length = self._runs.shape
        picks = self._random.integers(runs, size=count // length + 1)
        gains: Ints = self._runs.take(picks, axis=0)
        return gains.ravel()[:count]


def whole_batches(trials: int) -> int:
    """The number of trials that are really played, when this many are asked for."""
    return next(done for done in accumulate(chain(BATCHES, repeat(BATCHES[-1]))) if done >= trials)


def _in_batches(trials: int, run: Callable[[int, int], Ints]) -> Ints:
    """Run trials in `BATCHES`. `run` is given a batch's first trial number, and its size."""
    whole_number(trials, "The number of trials", 1, MAX_TRIALS)
    sizes, done, results = chain(BATCHES, repeat(BATCHES[-1])), 0, []
    while done < trials:
        results.append(run(done, next(sizes)))
        done += len(results[-1])
    return np.concatenate(results)[:trials]


def simulate_turns(rules: Rules, strategy: Strategy, trials: int, seed: int | None = None) -> Ints:
    """The points banked in each of many first turns of a game."""
    return _simulate_turns(rules, strategy, trials, Dice(rules, seed))


def watch_turns(rules: Rules, strategy: Strategy, watched: range, seed: int) -> list[list[Faces]]:
    """The dice of some of the turns that `simulate_turns` plays with this seed."""
    dice = Dice(rules, seed)
    seen: list[list[Faces]] = [[] for _ in watched]

    def look(numbers: Ints, throws: Ints) -> None:
        for place in _among(numbers, watched):
            seen[numbers[place] - watched.start].append(dice.faces[throws[place]])

    _simulate_turns(rules, strategy, watched.stop, dice, look)
    return seen


def _among(numbers: Ints, watched: range) -> range:
    """The indexes of the watched trials, among the rising numbers of those still in play."""
    return range(*numbers.searchsorted([watched.start, watched.stop]))


def _simulate_turns(
    rules: Rules, strategy: Strategy, trials: int, dice: Dice, look: LookAtTurns | None = None
) -> Ints:
    depends_on(rules, strategy)
    start = Situation.start(rules)

    def play(first: int, size: int) -> Ints:
        points = np.zeros(size, int)
        rolling, rolls = np.arange(size), 0
        while rolling.size:
            throws, rolls = dice.throw(rolling.size), rolls + 1
            if look:
                look(first + rolling, throws)
            gain = dice.gains.take(throws)
            points[rolling] = total = (points[rolling] + gain) * (gain > 0)
            holds = computer_holds(strategy, start._replace(turn_total=total, rolls=rolls))
            rolling = rolling[(gain > 0) & ~holds]
        return points

    return _in_batches(trials, play)


@dataclass(frozen=True, eq=False)
class Results:
    """Simulated games: `wins` counts them by seat, and `winners` has the seat that won each.

    A draw is shared out in `wins`, as a half each between two, and is -1 in `winners`.
    """

    wins: tuple[float, ...]
    winners: Ints = field(repr=False)

    @property
    def draws(self) -> int:
        return int(np.count_nonzero(self.winners == DRAW))


def simulate_games(
    rules: Rules,
    strategies: Iterable[Strategy],
    trials: int,
    seed: int | None = None,
    *,
    take_turns: bool = False,
) -> Results:
    """Play many whole games. Seat 0 starts each, unless the seats `take_turns` to start."""
    dice = Dice(rules, seed)
    seats = seated(rules, strategies)
    bits = _in_batches(trials, partial(_play_games, rules, seats, dice, take_turns, None))
    has_won = np.arange(2 ** len(seats))[:, None] >> np.arange(len(seats)) & 1  # by [bits, seat]
    sharing = has_won.sum(axis=1).clip(1)
    wins = np.bincount(bits, minlength=len(has_won)) / sharing @ has_won
    winners = np.where(sharing == 1, has_won.argmax(axis=1), DRAW).astype(np.int8).take(bits)
    return Results(tuple((wins if rules.ending.can_tie else wins.astype(int)).tolist()), winners)


class Turn(NamedTuple):
    """One turn of a simulated game."""

    seat: int
    total: int  # the most that was at stake
    score: int  # afterwards
    pigged_out: bool


def watch_games(
    rules: Rules, strategies: Iterable[Strategy], watched: range, seed: int, *, take_turns: bool
) -> list[list[Turn]]:
    """The turns of some of the games that `simulate_games` plays with this seed."""
    seen: list[list[Turn]] = [[] for _ in watched]

    def look(
        numbers: Ints, seat: Ints, total: Ints, gain: Ints, score: Ints, ends: NDArray[np.bool_]
    ) -> None:
        some = _among(numbers, watched)
        ended = some.start + np.flatnonzero(ends[some.start : some.stop])
        parts = (part[ended].tolist() for part in (numbers, seat, total, gain, score))
        for number, who, at_stake, gained, banked in zip(*parts, strict=True):
            turn = Turn(who, at_stake - min(gained, 0), banked, gained <= 0)
            seen[number - watched.start].append(turn)

    seats, dice = seated(rules, strategies), Dice(rules, seed)
    _in_batches(watched.stop, partial(_play_games, rules, seats, dice, take_turns, look))
    return seen


def _play_games(
    rules: Rules,
    seats: tuple[Strategy, ...],
    dice: Dice,
    take_turns: bool,
    look: LookAtGames | None,
    first: int,
    size: int,
) -> Ints:
    """The winners of each game, as a bit for each seat.

    Choices are made by multiplying by 0 or 1, which beats indexing.
    """
    winners, games = np.empty(size, np.int16), np.arange(size)
    ending, players, can_wipe = rules.ending, len(seats), bool(rules.odds.wipe)
    # Small integers are much quicker, but could overflow with no goal, or in another strategy.
    is_small = not ending.can_tie and all(type(one) in (HoldAt, RollTimes) for one in seats)
    state = np.zeros((4 + players, size), np.int16 if is_small else np.int64)
    state[0], state[5:] = (first + games) % (players if take_turns else 1), rules.head_start
    for _ in range(MAX_ROLLS // SWEEP_UP_EVERY):
        seat, total, rolls, turns = state[:4]
        scores = state[4:]  # in order of play, starting with the player whose turn it is
        playing = np.ones(len(games), bool)
        for _ in range(SWEEP_UP_EVERY):
            gain = dice.throw_for_gains(len(games))
            total += gain
            rolls += 1
            safe = gain > 0
            opponent = scores[1] if players == 2 else scores[1:].max(axis=0)
            at = Situation(rules, scores[0], opponent, total, rolls)
            if ending.can_tie:
                done, place = np.divmod(turns, players)
                counted = 1 + done if rules.rounds else 1
                at = at._replace(round=counted, plays_last=place == players - 1)
            holds = np.zeros_like(safe)
            for number, strategy in enumerate(seats):
                holds |= (seat == number) & chooses_to_hold(strategy, at)
            ends = playing & (~safe | holds | at.holding_wins)
            banked = scores[0] + total * safe
            if can_wipe:
                banked *= gain != WIPED
            if look:
                look(first + games, seat, total, gain, banked, ends)
            best = np.maximum(banked, opponent) if ending.can_tie else banked
            playing &= ~(ends & ending.ends_game(best, at.round, at.plays_last))
            passes = ends.astype(state.dtype)
            scores[:-1] += passes * (scores[1:] - scores[:-1])
            scores[-1] += passes * (banked - scores[-1])
            seat += passes
            seat *= seat != players
            turns += passes
            state[1:3] *= 1 - passes
        over, unfinished = np.flatnonzero(~playing), np.flatnonzero(playing)
        final, bits = scores.take(over, axis=1), np.zeros(len(over), np.int16)
        for place, leads in enumerate(final == final.max(axis=0)):
            bits |= leads << (seat.take(over) + place) % players
        winners[games.take(over)] = bits
        games, state = games.take(unfinished), state.take(unfinished, axis=1)
        if not games.size:
            return winners
    raise TooLargeError(
        f"One of these games was still going after {MAX_ROLLS:,} rolls, so they are too long "
        "to simulate. Try a lower goal or lower thresholds."
    )
