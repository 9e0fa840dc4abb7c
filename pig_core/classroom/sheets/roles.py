"""Gives every column its role, in a tally or in a sheet of rolls, with a teacher's answers."""

from collections.abc import Mapping

from pig_core.classroom.sheets import cells, rolls, sums, tallies, totals
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import NOT_ROLLS, Column, Role, lettered
from pig_core.classroom.sheets.tallies import Tally


def mark(columns: list[Column], sides: int, choices: Mapping[str, Role]) -> list[int]:
    """Returns the rows that turned out to be totals."""
    chosen = {column: choices[column.letter] for column in columns if column.letter in choices}
    sums.mark(columns, sides)
    tally = tallies.find([column for column in columns if not column.reason], sides)
    total_rows: list[int] = []
    if tally and not _is_denied(tally, chosen):
        tally = tally._replace(sure=tally.sure or "tally" in chosen.values())
        tallies.mark(tally, columns)
        counted = [
            c
            for c in columns
            if chosen.get(c, c.role) == "tally" or (c in tally.counts and not tally.sure)
        ]
        if counted:
            tally = tally._replace(counts=counted)
            total_rows = list(totals.unnamed_rows(tally, columns[0])) if tally.sure else []
            for column in columns:
                totals.set_aside(column, total_rows)
            totals.check_tally(tally, columns)
    elif side := tallies.side_of_a_blank_one(columns):
        side.decide("faces", "it lists the faces, but nothing is counted beside them")
    else:
        rolls.mark(columns)
        totals.check_rolls(columns)
        if tally and tally.side and tally.side.role == "rolls" and _is_in_order(tally.side):
            tally.side.decide("unsure", "it could be rolls, or number the rows")
    _mark_the_rest([column for column in columns if column.cells])
    _apply(chosen, columns)
    return total_rows


def _is_denied(tally: Tally, chosen: Mapping[Column, Role]) -> bool:
    """Whether the answers say that this is no tally, so that every column could be rolls."""
    if "tally" in chosen.values():
        return False
    return "rolls" in chosen.values() or all(column in chosen for column in tally.counts)


def _is_in_order(column: Column) -> bool:
    return len(column.wholes) > 3 and cells.rises(column.wholes)


def _mark_the_rest(columns: list[Column]) -> None:
    """Pick the column that says whose rolls each row has, and say why others are not used."""
    spare = [column for column in columns if column.role == "unused" and not column.reason]
    for column in spare:
        column.reason = NOT_ROLLS.get(column.meaning, "it does not hold rolls")
    named = [column for column in spare if column.meaning == Heading.GROUP]
    named.sort(key=lambda c: (len(set(c.sample)) < 2, len(set(c.sample))))  # tables before names
    first = [c for c in spare if c is columns[0] and c.meaning == Heading.UNKNOWN]
    if labels := named or [column for column in first if not column.is_numeric]:
        labels[0].decide("group", "whose rolls they are")


def _apply(chosen: Mapping[Column, Role], columns: list[Column]) -> None:
    """An answer must not leave the same rolls counted twice, or not at all, without a question."""
    for column in columns:
        for source in column.repeats:
            if chosen.get(column) in ("rolls", "tally") and source.role in ("rolls", "tally"):
                source.decide(
                    "unsure", f"{lettered([column])} has the same rolls, so they could count twice"
                )
            elif chosen.get(source) == "unused" and column.role == "unused":
                column.decide("unsure", f"it repeats {lettered([source])}, which is not used")
        is_replaced = column.role in chosen.values() and column not in chosen
        if column.role in ("group", "faces") and is_replaced:
            column.decide("unused", "another column was chosen in its place")
    for column, role in chosen.items():
        if role != column.role:
            column.decide(role, "that is the answer given" if role == "unsure" else "")
