"""Reads a class's real rolls from a file or pasted text."""

from collections.abc import Mapping

from pig_core.classroom.sheets.account import Account, account
from pig_core.classroom.sheets.grids import Grid, grids
from pig_core.classroom.sheets.ledger import ROLES, Choices, Place, Role
from pig_core.classroom.sheets.reasons import Doubt
from pig_core.classroom.sheets.rolls import Rolls
from pig_core.errors import InputError, whole_number
from pig_core.rules import MAX_SIDES
from pig_core.words import listed

QUESTIONS_SHOWN = 3


def accounts(
    data: bytes | str, sides: int, sheet: str | None, choices: Choices
) -> dict[str, Account]:
    """The sheets that seem to have rolls, or else the fullest. `choices` are about `sheet`."""
    whole_number(sides, "The number of sides", 2, MAX_SIDES)
    every = grids(data) or {"": Grid({})}
    if len(every) == 1:
        return {name: account(grid, sides, choices) for name, grid in every.items()}
    found = {name: account(grid, sides, Choices()) for name, grid in every.items()}
    names = [name for name, one in found.items() if _has_rolls(one)]
    names = names or [max(found, key=lambda name: len(found[name].table.body))]
    meant = names[0] if len(names) == 1 else sheet
    if meant in names and choices != Choices():
        found[meant] = account(every[meant], sides, choices)
    return {name: found[name] for name in names}


def _has_rolls(found: Account) -> bool:
    """Whether a sheet has rolls, other than as a last resort."""
    is_last_resort = list(found.table.ledger.questions) == [Doubt.MAYBE_ROLLS]
    return bool(found.table.body and found.rolls.groups) and not is_last_resort


def read_rolls(
    data: bytes | str,
    sides: int = 6,
    *,
    sheet: str | None = None,
    columns: Mapping[str, Role] | None = None,
    rows: Mapping[int, Role] | None = None,
    cells: Mapping[str, Role] | None = None,
    accept: bool = False,
) -> Rolls:
    """Read rolls or tallies. The result's `counts` has the rolls of each face.

    What is unclear raises a question. `sheet`, `columns`, `rows` and `cells` answer it, and
    `accept` takes the likeliest reading instead.
    """
    said = {
        **(columns or {}),
        **{str(row): it for row, it in (rows or {}).items()},
        **(cells or {}),
    }
    roles = {place: role for at, role in said.items() if (place := Place.parse(str(at).strip()))}
    if len(roles) < len(said) or not set(roles.values()) <= set(ROLES):
        raise InputError(f"A column (B), a row (3) or a cell (B3) can be {listed(ROLES, 'or')}.")
    found = accounts(data, sides, sheet, Choices(roles))
    if sheet not in found and (sheet is not None or len(found) > 1):
        raise InputError(
            f"Which sheet has the rolls: {listed((f'“{name}”' for name in found), 'or')}?"
        )
    result = found[next(iter(found)) if sheet is None else sheet]
    if (doubts := list(result.table.ledger.questions)) and not accept:
        raise InputError(" ".join(map(result.question, doubts[:QUESTIONS_SHOWN])))
    if not result.rolls.groups:
        raise InputError(result.why_empty())
    return result.rolls
