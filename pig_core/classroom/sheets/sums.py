"""Recognises a tally of the sums of several dice, which cannot say what faces came up."""

from itertools import takewhile

from pig_core.classroom.sheets import cells, derived
from pig_core.classroom.sheets.cells import Heading
from pig_core.classroom.sheets.columns import Column, lettered

LISTS_SUMS = "it lists sums of dice"
COUNTS_SUMS = "it belongs to a tally of sums"


def mark(columns: list[Column], sides: int) -> None:
    headed = {c: number for c in columns if (number := cells.tallied_face(c.heading)) is not None}
    if cells.are_sums(sorted(headed.values()), sides):
        for column in headed:
            column.decide("unused", COUNTS_SUMS)
    for place, side in enumerate(columns):
        if _could_list_sums(side):
            beside = _beside(side, columns[place + 1 :]) or _beside(side, columns[:place][::-1])
            if beside and _lists_sums(side, beside[0]):
                _mark_down(side, beside, [c for c in columns if c.is_all_faces])


def _could_list_sums(side: Column) -> bool:
    if side.reason or len(side.cells) > 4 * side.sides or side.words.endswith(" number"):
        return False
    return side.names_rolls or side.meaning in (Heading.SUM, Heading.UNKNOWN, Heading.WORKED_OUT)


def _says_sums(side: Column) -> bool:
    return side.meaning in (Heading.SUM, Heading.FACE) and side.words != "number"


def _beside(side: Column, columns: list[Column]) -> list[Column]:
    """The columns next to it that belong to the same table."""
    return list(takewhile(lambda c: c.cells and len(c.cells) <= len(side.cells) + 1, columns))


def _lists_sums(side: Column, counts: Column) -> bool:
    is_numbered_rolls = counts.names_one_die or (counts.meaning == Heading.FACE and counts.fits)
    if is_numbered_rolls or cells.counts_a_face(counts.heading):
        return False
    numbers = [cells.tallied_face(cell) or 0 for cell in side.sample]
    times = [counts.count(row) for row in side.cells]
    is_named = counts.meaning == Heading.COUNT
    if numbers[-1:] == [0]:  # a row for the total
        numbers, times = numbers[:-1], times[:-1]
    if numbers[:1] == [1] and not times[0] and (is_named or _says_sums(side)):  # 1 never comes up
        numbers, times = numbers[1:], times[1:]
    ranked = times == sorted(times, reverse=True) and not counts.fits
    in_order = cells.rises(numbers) or cells.rises(numbers[::-1])
    is_tally = is_named or (counts.index > side.index and (in_order or ranked))
    return is_tally and any(times) and cells.are_sums(sorted(numbers), side.sides)


def _mark_down(side: Column, beside: list[Column], dice: list[Column]) -> None:
    if derived.match_of(side, dice, derived.SUMS):
        return  # the sum of each row's dice, which happens to rise
    counted = any(c.meaning == Heading.COUNT or not c.is_all_faces for c in beside)
    sure = counted or (_says_sums(side) and set(dice) <= set(beside))
    side.decide("unused", LISTS_SUMS)
    for column in beside:
        if sure:
            column.decide("unused", COUNTS_SUMS)
        else:
            column.decide("unsure", f"it could be rolls, or a tally of sums in {lettered([side])}")
