"""Finds columns that repeat other columns, or were worked out from them, by their numbers.

Dice can match by luck. So a match counts for as much as it is unlikely: a column is left out
when luck is ruled out, and asked about when luck is only improbable.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, combinations, product
from math import comb, prod
from statistics import fmean
from typing import NamedTuple

from pig_core.classroom.sheets import cells
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import NOT_ROLLS, Column, lettered

Source = tuple[Column, ...]
Throws = list[list[int]]  # the dice in each row
Formula = Callable[[Throws], list[int]]
Check = Callable[[Column, list[Column], bool], None]

RULED_OUT, IMPROBABLE = 1e-4, 5e-3  # chances of a match by luck
ROWS = 12  # that a match is first looked for in
EDGE = 20  # columns at each end of a wide sheet that are checked
NEAR = 8  # columns on each side that one could be a copy of


def _each(work: Callable[[list[int]], int]) -> Formula:
    return lambda throws: [work(dice) if dice else 0 for dice in throws]


def _nth(place: int) -> Formula:
    return _each(lambda dice: dice[place] if place < len(dice) else 0)


def running_total(throws: Throws) -> list[int]:
    return list(accumulate(map(sum, throws)))


SUMS: list[Formula] = [_each(sum), running_total]
_FIGURES: list[Formula] = [
    _each(max),
    _each(min),
    _each(len),
    _each(prod),
    _each(lambda dice: max(dice) - min(dice)),
    _each(lambda dice: dice.count(1)),
    _each(lambda dice: dice.count(6)),
]
_PARTS = [_nth(place) for place in (0, 1, 2, 3, -1)]


class Match(NamedTuple):
    source: Source
    misses: list[int]  # rows
    luck: float  # about the chance of so good a match between unrelated columns


def mark(columns: list[Column]) -> None:
    """Leave out, or ask about, each column that says nothing new."""
    suspects = columns if len(columns) <= 2 * EDGE else columns[:EDGE] + columns[-EDGE:]
    suspects = sorted(suspects, key=lambda c: (not c.has_lists, c.names_rolls, -c.index))
    # Exact matches go first, until none is left: one extra column can hide the dice from another.
    while _sweep(suspects, columns, [_repeat, _sum, _figure, _mean], exactly=True):
        pass
    _sweep(suspects, columns, [_repeat, _part, _sum, _figure], exactly=False)


def _sweep(
    suspects: list[Column], columns: list[Column], checks: list[Check], exactly: bool
) -> bool:
    """Whether it explained any column."""
    unexplained = [column for column in suspects if not column.reason]
    for check, column in product(checks, unexplained):
        dice = [c for c in columns if c is not column and not c.reason and c.is_mostly_faces]
        if dice and not column.reason:
            check(column, dice, exactly)
    return any(column.reason for column in unexplained)


def _repeat(column: Column, dice: list[Column], exactly: bool) -> None:
    """The same rolls again: "3, 5" or "35" beside a column for each die, or a plain copy."""
    read = {cell: sorted(cells.faces(cell, column.sides, 2) or [0]) for cell in set(column.sample)}
    rows = zip(column.cells, column.sample, strict=False)
    written = {row: read[cell] for row, cell in rows if any(row in one.dice for one in dice)}
    is_list = 2 * sum(len(rolls) > 1 for rolls in written.values()) >= len(written)

    def misses(source: Source, rows: list[int]) -> list[int]:
        found = zip(rows, throws(source, rows), strict=True)
        return [row for row, rolls in found if sorted(rolls) != written[row]]

    options = [s for s in sources(column, dice) if is_list or column.has_lists or len(s) == 1]
    floor = 2 / column.sides**2 if is_list else 1 / column.sides
    match = _best(column, list(written), options, misses, floor, len(dice))
    if not match or (exactly and match.misses):
        return
    gathers = len(match.source) > 1 and not match.misses  # a list beside a column for each die
    peer = len(match.source) == 1 and _are_peers(column, match.source[0])
    if match.luck > (RULED_OUT if peer else IMPROBABLE) and not gathers:
        return
    reason = f"it repeats {lettered(match.source)}"
    uncovered = set(column.cells).difference(*(one.cells for one in match.source))
    if differ := match.misses or sorted(uncovered):
        column.dispute(f"{reason}, except in row {differ[0]}")
    elif peer or (match.luck > RULED_OUT and not (gathers and len(written) > 1)):
        column.decide("unsure", f"it has the same rolls as {lettered(match.source)}")
    else:
        column.decide("unused", reason)
    column.repeats = match.source


def _stem(column: Column) -> str:
    """What "Die 1" and "Die 2" have in common."""
    return re.sub(r"\d+", "", column.words)


def _are_peers(one: Column, other: Column) -> bool:
    """Whether the sheet sets them out as two dice or two students, in the same way."""
    unnamed = not (one.names_rolls or other.names_rolls)
    dice = one.names_one_die and other.names_one_die
    return (_stem(one) == _stem(other) or unnamed or dice) and one.sample[0] == other.sample[0]


def _sum(column: Column, dice: list[Column], exactly: bool) -> None:
    if not (match := match_of(column, dice, SUMS)):
        return
    in_place = list(match.source) == [one for one in dice if one.index < column.index]
    usual = (
        in_place
        and not match.misses
        and sum(map(bool, column.wholes)) >= 3
        and not column.names_one_die
    )
    _judge(column, match._replace(luck=0) if usual else match, exactly, NOT_ROLLS[Heading.SUM])


def _figure(column: Column, dice: list[Column], exactly: bool) -> None:
    """The higher die, the difference, how many sixes, and so on."""
    if match := match_of(column, dice, _FIGURES):
        _judge(column, match, exactly, f"it was worked out from {lettered(match.source)}")


def _mean(column: Column, dice: list[Column], exactly: bool) -> None:
    """With a decimal comma, the mean "3,5" looks like two rolls."""
    if column.wholes:
        return
    written = dict(zip(column.cells, map(cells.figure, column.sample), strict=False))

    def misses(source: Source, rows: list[int]) -> list[int]:
        found = zip(rows, throws(source, rows), strict=True)
        return [
            r for r, rolls in found if not rolls or abs(fmean(rolls) - (written[r] or 0)) > 0.06
        ]

    options = [source for source in sources(column, dice) if len(source) > 1]
    match = _best(column, list(written), options, misses, 1 / column.sides**2, len(dice))
    if match and not match.misses and match.luck <= IMPROBABLE:
        column.decide("unused", f"it is the mean of {lettered(match.source)}")


def _part(column: Column, dice: list[Column], exactly: bool) -> None:
    """The first or last roll of a list."""
    match = match_of(column, [one for one in dice if one.has_lists], _PARTS)
    if match and not match.misses:
        _judge(column, match, exactly, f"it repeats a part of {lettered(match.source)}")


def _judge(column: Column, match: Match, exactly: bool, reason: str) -> None:
    if exactly and match.misses:
        return
    cannot_be_rolls = len(column.sample) - len(column.dice) > len(match.misses)
    is_a_die = column.names_one_die and _stem(column) in map(_stem, match.source)
    needs_no_luck = not (match.misses or column.names_one_die)
    is_certain = match.luck <= RULED_OUT and not match.misses
    if is_certain or (cannot_be_rolls and (needs_no_luck or match.luck <= IMPROBABLE)):
        column.decide("unused", reason)
    elif match.luck <= (RULED_OUT if is_a_die else IMPROBABLE) and not exactly:
        column.decide("unsure", f"it could be rolls, or worked out from {lettered(match.source)}")


def match_of(column: Column, dice: list[Column], formulas: list[Formula]) -> Match | None:
    """The columns of dice from which one of the formulas gives most of this column's numbers."""
    written = dict(zip(column.cells, column.wholes, strict=False))
    rows = [row for row in written if written[row] or formulas is _FIGURES]  # a lost turn scores 0
    if len(rows) < 2:
        return None

    def misses(source: Source, rows: list[int]) -> list[int]:
        found = throws(source, rows)
        several = len(source) > 1 or source[0].has_lists
        results = (formula(found) for formula in formulas if several or formula is running_total)
        missed = ([r for r, n in zip(rows, one, strict=True) if written[r] != n] for one in results)
        return min(missed, key=len, default=rows)

    return _best(column, rows, sources(column, dice), misses, 1 / column.sides, len(dice))


def _best(
    column: Column,
    rows: list[int],
    options: list[Source],
    misses: Callable[[Source, list[int]], list[int]],
    floor: float,
    others: int,
) -> Match | None:
    """The source that misses fewest rows, if it misses no more than a third of them."""
    if not (options and rows):
        return None
    trials = {source: len(misses(source, rows[:ROWS])) for source in options}
    hopeful = [source for source in options if 2 * trials[source] <= len(rows[:ROWS])]
    found = [(source, misses(source, rows)) for source in hopeful]
    source, missed = min(found, key=lambda one: len(one[1]), default=((), rows))
    if 3 * len(missed) > len(rows):
        return None
    each_row = max(floor, min(_coincidence([column]), _coincidence(source)))
    by_luck = comb(len(rows), len(missed)) * each_row ** (len(rows) - len(missed))
    return Match(source, missed, by_luck * len(options) * others)


def _coincidence(columns: Sequence[Column]) -> float:
    """The chance that two of their cells are alike. Loaded dice match each other easily."""
    times = Counter(cell for column in columns for cell in column.sample)
    size = sum(times.values())
    return sum(n * (n - 1) for n in times.values()) / max(1, size * (size - 1))


def sources(column: Column, dice: list[Column]) -> list[Source]:
    """The columns that this one might come from: those on one side, a few together, or one."""
    singles = [one for one in dice if not one.has_lists]
    left = [one for one in singles if one.index < column.index]
    right = [one for one in singles if one.index > column.index]
    named = [one for one in singles if one.names_rolls]
    few = [part for side in (left, right) for n in (2, 3, 4, 5) for part in (side[-n:], side[:n])]
    if len(singles) <= 4:
        few = [list(part) for n in (2, 3) for part in combinations(singles, n)]
    near = sorted(dice, key=lambda one: abs(one.index - column.index))[: 2 * NEAR]
    groups = [left, right, singles, named, *few, *([one] for one in near)]
    most = EDGE if column.fits else len(dice)  # nothing made from more dice looks like one roll
    return list(dict.fromkeys(tuple(group) for group in groups if 0 < len(group) <= most))


def throws(source: Source, rows: list[int]) -> Throws:
    return [[face for column in source for face in column.dice.get(row, ())] for row in rows]
