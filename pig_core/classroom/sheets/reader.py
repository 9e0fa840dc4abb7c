"""Reads a class's real rolls from a file or pasted text."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from heapq import merge
from itertools import chain, repeat
from typing import get_args

from pig_core.classroom.sheets import cells, headings, roles, rolls, sums
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import Column, Role
from pig_core.classroom.sheets.grids import Row, grids
from pig_core.errors import InputError, PigError, TooLargeError, whole_number
from pig_core.rules import MAX_SIDES
from pig_core.words import listed

MAX_ROLLS = 1_000_000
FEW_GROUPS = 30
EVERYONE = "Everyone"
TOO_MANY = f"There are more than {MAX_ROLLS:,} rolls here, which is the limit."


@dataclass(frozen=True)
class Group:
    counts: Mapping[int, int]
    order: list[int] | None  # None for a tally

    @property
    def size(self) -> int:
        return sum(self.counts.values())


@dataclass(frozen=True)
class Rolls:
    sides: int
    groups: Mapping[str, Group]

    @classmethod
    def in_order(cls, sides: int, groups: Mapping[str, list[int]]) -> "Rolls":
        return cls(sides, {name: Group(Counter(rolls), rolls) for name, rolls in groups.items()})

    @property
    def counts(self) -> dict[int, int]:
        """How often each face came up, including those that never did."""
        totals = dict.fromkeys(range(1, self.sides + 1), 0)
        for group in self.groups.values():
            for face in group.counts.keys() & totals.keys():
                totals[face] += group.counts[face]
        return totals

    @property
    def together(self) -> Group:
        """Each group's rolls after the last group's. A tally among them leaves no order."""
        orders = [group.order or [] for group in self.groups.values()]
        return Group(self.counts, list(chain.from_iterable(orders)) if all(orders) else None)

    def in_few_groups(self) -> "Rolls":
        """With as many groups as fit on a chart."""
        groups = list(self.groups.items())
        if len(groups) <= FEW_GROUPS + 1:
            return self
        rest = Rolls(self.sides, dict(groups[FEW_GROUPS:]))
        others = {f"The other {len(rest.groups):,}": rest.together}
        return Rolls(self.sides, dict(groups[:FEW_GROUPS]) | others)


@dataclass(frozen=True)
class Sheet:
    """One sheet, with what each column seems to hold."""

    sides: int
    columns: list[Column]
    skipped: list[int]
    table: tuple[list[Column], list[int]]  # the same two, before any column had a role

    @classmethod
    def of(cls, rows: list[Row], sides: int) -> "Sheet":
        return cls(sides, [], [], headings.table(rows, sides)).answered({})

    def answered(self, choices: Mapping[str, Role]) -> "Sheet":
        """With every column judged afresh, since one answer can change what the others hold."""
        columns, skipped = self.table
        columns = [replace(column) for column in columns]
        totals = roles.mark(columns, self.sides, choices)
        filled = [column for column in columns if column.cells or column.disputed]
        return replace(self, columns=filled, skipped=sorted(skipped + totals))

    @property
    def has_rolls(self) -> bool:
        likely = (column for column in self.columns if column.reason != rolls.LAST_RESORT)
        return any(column.role in ("rolls", "tally", "unsure") for column in likely)

    def read(self, choices: Mapping[str, Role]) -> Rolls:
        """`choices` overrules the roles of columns, by their letters."""
        by_role: dict[str, list[Column]] = defaultdict(list)
        for column in self.answered(choices).columns if choices else self.columns:
            by_role[column.role].append(column)
        if by_role["unsure"]:
            raise InputError(_question(by_role["unsure"]))
        if by_role["rolls"] and by_role["tally"]:
            raise InputError(
                "Choose rolls or tallies. With both, the same rolls could count twice."
            )
        label = next(iter(by_role["group"]), None)
        if by_role["tally"]:
            found = self._tallies(by_role["tally"], next(iter(by_role["faces"]), None), label)
        else:
            found = self._rolls(by_role["rolls"], label, trusted=set(choices))
        if not any(group.counts for group in found.groups.values()):
            raise InputError(self._why_empty())
        return found

    def _why_empty(self) -> str:
        tallied = [c for c in self.columns if c.reason == sums.LISTS_SUMS]
        advice = "A sum does not say which faces came up, so record each die."
        if added := tallied or [c for c in self.columns if c.meaning == Heading.SUM]:
            return f"I found no rolls, only sums in {added[0].name}. {advice}"
        if any(column.reason == sums.COUNTS_SUMS for column in self.columns):
            return f"I found no rolls, only a tally of sums. {advice}"
        return f"I found no rolls. Give the faces, from 1 to {self.sides}, or a tally of each."

    def _rolls(self, columns: list[Column], label: Column | None, trusted: set[str]) -> Rolls:
        if sum(len(column.cells) for column in columns) > MAX_ROLLS:
            raise TooLargeError(TOO_MANY)
        by_column = label is None and len(columns) > 1 and all(map(_is_someones, columns))
        names = label.cells if label else {}
        faces = cache(cells.faces)
        runs = [
            2 if c.letter in trusted and _is_run_together(c) else c.shortest_run for c in columns
        ]
        groups: dict[str, list[int]] = defaultdict(list)
        name, total = EVERYONE, 0
        streams = (zip(c.cells, repeat(place), c.cells.values()) for place, c in enumerate(columns))
        for row, place, cell in merge(*streams):
            if len(cell) > MAX_ROLLS and _has_too_many(cell, self.sides):
                raise TooLargeError(TOO_MANY)
            if (found := faces(cell, self.sides, runs[place])) is None:
                raise _bad_face(columns[place], row, self.sides)
            name = names.get(row, name)  # a name written once covers the rows below it
            groups[columns[place].heading if by_column else name] += found
            if (total := total + len(found)) > MAX_ROLLS:
                raise TooLargeError(TOO_MANY)
        return Rolls.in_order(self.sides, groups)

    def _tallies(self, columns: list[Column], side: Column | None, label: Column | None) -> Rolls:
        groups: dict[str, Counter[int]] = defaultdict(Counter)
        count, face_in, total = cache(cells.count), cache(cells.tallied_face), 0
        for column in columns:
            name = column.heading or column.name if side and len(columns) > 1 else EVERYONE
            if _is_strokes(column):
                raise InputError(f"Are the 1s in {column.name} tally marks? Write | or a number.")
            for row, cell in column.cells.items():
                number = face_in(side.cells.get(row, "") if side else column.heading)
                if number is None or not (face := cells.face(number, self.sides)):
                    if side:
                        raise _bad_face(side, row, self.sides)
                    raise InputError(
                        f"Which face does {column.name} count? Mark the column of faces."
                    )
                if (times := count(cell)) is None:
                    raise InputError(f"“{cell[:30]}” in row {row}, {column.name}, is not a count.")
                name = label.cells.get(row, name) if label else name
                groups[name][face] += times
                if (total := total + times) > MAX_ROLLS:
                    raise TooLargeError(TOO_MANY)
        return Rolls(
            self.sides,
            {name: Group(tally, None) for name, tally in groups.items() if tally.total()},
        )


def _question(unsure: list[Column]) -> str:
    if disputed := next((column for column in unsure if column.disputed), None):
        return (
            f"Is {disputed.name} right? {disputed.reason[0].upper()}{disputed.reason[1:]}. "
            "Correct the sheet, or choose how to read this column as it is."
        )
    names = listed([column.name for column in unsure[:3]] + ["more"] * (len(unsure) > 3))
    return f"What is in {names}? I cannot tell, because {unsure[0].reason}."


def _is_someones(column: Column) -> bool:
    is_name = bool(column.heading) and not column.words.isdecimal()
    return is_name and column.meaning == Heading.UNKNOWN


def _is_strokes(column: Column) -> bool:
    """Whether counts such as 111 may be tally marks, typed with the digit."""
    return set("".join(column.sample)) == {"1"} and any(len(cell) > 2 for cell in column.sample)


def _has_too_many(cell: str, sides: int) -> bool:
    """A quick count for a huge cell, so that it need not be parsed to be refused."""
    return (sum(map(cell.count, "123456789")) if sides <= 9 else len(cell.split())) > MAX_ROLLS


def _is_run_together(column: Column) -> bool:
    """Whether cells such as "52" are the rule. A lone "12" among single rolls is a slip."""
    return 2 * sum(len(cell) > 1 for cell in column.sample) >= len(column.sample)


def _bad_face(column: Column, row: int, sides: int) -> PigError:
    if not (cell := column.cells.get(row)):
        return InputError(f"Row {row} has a count, but no face in {column.name}.")
    if len(cell.split()) > 2 or len(cell) > 30:  # in a list, point at the part that is wrong
        parts = cell.replace(",", " ").split()
        cell = next((part for part in parts if not cells.faces(part, sides, 2)), cell)[:30]
    high = [value for value in column.wholes if sides < value <= 2 * sides]
    hint = " Are these sums of two dice? Record each die instead." if len(high) > 1 else ""
    return InputError(
        f"“{cell}” in row {row}, {column.name}, is not a face from 1 to {sides}.{hint}"
    )


def sheets(data: bytes | str, sides: int) -> dict[str, Sheet]:
    """The sheets that seem to have rolls, or else the one most likely to have been meant."""
    whole_number(sides, "The number of sides", 2, MAX_SIDES)
    found = {name: Sheet.of(rows, sides) for name, rows in (grids(data) or {"": []}).items()}
    widest = max(found, key=lambda name: len(found[name].columns))
    return {name: one for name, one in found.items() if one.has_rolls} or {widest: found[widest]}


def read_rolls(
    data: bytes | str,
    sides: int = 6,
    *,
    sheet: str | None = None,
    columns: Mapping[str, Role] | None = None,
) -> Rolls:
    """Read rolls or tallies. The result's `counts` has the rolls of each face.

    `sheet` and `columns` answer the questions that it may raise.
    """
    found = sheets(data, sides)
    if sheet not in found and (sheet is not None or len(found) > 1):
        raise InputError(
            f"Which sheet has the rolls: {listed((f'“{name}”' for name in found), 'or')}?"
        )
    if columns and not set(columns.values()) <= set(get_args(Role)):
        raise InputError(f"A column can be {listed(get_args(Role)[:-1], 'or')}.")
    return found[next(iter(found)) if sheet is None else sheet].read(columns or {})
