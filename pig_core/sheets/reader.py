"""`read_rolls`, which reads a class's real rolls from a file or pasted text."""

import re
from collections.abc import Mapping

from pig_core.errors import InputError, whole_number
from pig_core.rules import MAX_SIDES
from pig_core.sheets.analysis import Analysis, analyse
from pig_core.sheets.grids import Grid, grids
from pig_core.sheets.ledger import ROLES, Choices, Place, Role, implied_layout
from pig_core.sheets.rolls import Rolls
from pig_core.words import listed

QUESTIONS_SHOWN = 3


def analyse_sheets(
    data: bytes | str, sides: int, sheet: str | None, choices: Choices
) -> dict[str, Analysis]:
    """Analyse the sheets that seem to have rolls, or else the fullest. `choices` fit `sheet`."""
    whole_number(sides, "The number of sides", 2, MAX_SIDES)
    every = grids(data) or {"": Grid({})}
    if len(every) == 1:
        return {name: analyse(grid, sides, choices) for name, grid in every.items()}
    found = {name: analyse(grid, sides, Choices()) for name, grid in every.items()}
    tables = {name: one for name, one in found.items() if one.table.body}
    names = [name for name, one in tables.items() if one.rolls.groups or one.table.ledger.questions]
    names = names or [max(found, key=lambda name: len(found[name].table.body))]
    meant = names[0] if len(names) == 1 else sheet
    if meant in names and choices != Choices():
        found[meant] = analyse(every[meant], sides, choices)
    return {name: found[name] for name in names}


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
    roles = _roles(columns, "[A-Z]+") | _roles(rows, r"\d+") | _roles(cells, r"[A-Z]+\d+")
    layout = implied_layout([role for place, role in roles.items() if None in place])
    found = analyse_sheets(
        data, sides, sheet, Choices(roles, layout if layout == "tally" else None)
    )
    if sheet not in found and (sheet is not None or len(found) > 1):
        raise InputError(
            f"Which sheet has the rolls: {listed((f'“{name}”' for name in found), 'or')}?"
        )
    result = found[next(iter(found)) if sheet is None else sheet]
    if layout == "tally" != result.layout:
        raise InputError('Which faces are tallied? Mark their column or their row as "faces".')
    if (doubts := list(result.table.ledger.questions)) and not accept:
        raise InputError(" ".join(map(result.question, doubts[:QUESTIONS_SHOWN])))
    if not result.rolls.groups:
        raise InputError(result.why_empty())
    return result.rolls


def _roles(given: Mapping[str, Role] | Mapping[int, Role] | None, form: str) -> dict[Place, Role]:
    """The roles by place, once each address has been found to have this form."""
    roles = {}
    for address, role in (given or {}).items():
        place = re.fullmatch(form, str(address).upper()) and Place.parse(str(address))
        if not place or role not in ROLES:
            raise InputError(f"A column (B), row (3) or cell (B3) can be {listed(ROLES, 'or')}.")
        roles[place] = role
    return roles
