"""Selecting the rows or columns to add together, whether they hold rolls or counts.

A line is left out when its label explains it. The rest are added up if they are plainly of one
kind, and asked about if not.
"""

from collections.abc import Iterator, Sequence

from pig_core.sheets import labels
from pig_core.sheets.labels import HEADS_DATA, Meaning
from pig_core.sheets.ledger import NOT_ROLLED, Doubt, Layout, Ledger, Reason
from pig_core.sheets.lines import Line

ENDS = 10  # lines at each end of a long list that are compared with the others


def kept(ledger: Ledger, lines: list[Line]) -> list[Line]:
    return [line for line in lines if not ledger.is_out(line.place)]


def ends(lines: list[Line]) -> list[Line]:
    return lines if len(lines) <= 2 * ENDS else lines[:ENDS] + lines[-ENDS:]


def sources(line: Line, others: list[Line]) -> Iterator[list[Line]]:
    """The lines that this one might be worked out from: several together, or any one."""
    singles = [one for one in others if not one.has_lists]
    before = [one for one in singles if one.place < line.place]
    odd = labels.odd_ones(one.label for one in ends(singles))
    alike = [one for one in singles if one.label not in odd]
    yield from (some for some in (before, singles[len(before) :], alike, singles) if some[1:])
    yield from ([one] for one in ends(others))


def leave_out_by_label(ledger: Ledger, lines: list[Line], layout: Layout) -> None:
    """Leave out each line that is labelled as something else. Ask if the label could be a name."""
    reasons = NOT_ROLLED | ({Meaning.COUNT: Reason.WORKED_OUT} if layout == "rolls" else {})
    labelled = [line for line in lines if line.meaning in reasons and not ledger.get(line.place)]
    others = [line for line in kept(ledger, lines) if line.meaning not in reasons]
    if layout == "tally" and not others:  # under "Number, Total", the totals are the counts
        others = [line for line in labelled if line.meaning == Meaning.SUM][:1]
    for line in (line for line in labelled if line not in others[:1]):
        could_count = line.is_all_faces if layout == "rolls" else line.numbers
        is_in_order = line.counts_up if line.is_row else line.never_falls
        if not could_count or (line.meaning == Meaning.NUMBERING and is_in_order):
            ledger.leave_out(line.places, reasons[line.meaning])
        elif not others or (line.has_lists and not line.is_row):
            ledger.ask(line.places, "unused" if others else layout, Doubt.MAYBE_ROLLS)
        elif labels.is_plain(line.label) and not (layout == "rolls" and _is_a_name(line, others)):
            ledger.leave_out(line.places, reasons[line.meaning])
        else:
            is_likely = line.is_row and line.meaning != Meaning.COUNT
            ledger.ask(line.places, layout if is_likely else "unused", Doubt.NAME_OR_FIGURE)


def _is_a_name(line: Line, others: list[Line]) -> bool:
    """Whether a row could be someone called Day or Best, or is a "Mean" that is not at the end."""
    is_surname = labels.plain(line.label) in ("best", "winner", "bank", "share", "range")
    is_amid = line.meaning == Meaning.WORKED_OUT and line.place < others[-1].place
    is_word = line.meaning in (Meaning.ABOUT, Meaning.NUMBERING)
    return line.is_row and (is_surname or is_word or is_amid)


def question_odd_kinds(
    ledger: Ledger, lines: list[Line], layout: Layout, are_names: bool, sure: Sequence[Line] = ()
) -> None:
    """Ask about the lines that are not plainly of the same kind as the rest.

    The kind is that of the `sure` lines, or of those labelled as data, or of most. `are_names` is
    whether labels with nothing in common can be taken for people's.
    """
    lines = kept(ledger, lines)
    headed = [one for one in lines if one.meaning in HEADS_DATA]
    are_dice = layout == "rolls" and not any(one.is_row for one in lines[:1])
    leaders = sure or [one for one in headed if are_dice or labels.is_plain(one.label)]
    odd = labels.odd_ones([one.label for one in lines], [one.label for one in leaders])
    usual = [line for line in lines if line.label not in odd]
    names = [line.label for line in usual]
    is_repeated = len(set(names)) < len(names) and (layout == "tally" or any(names))
    is_plain = are_names or (labels.are_one_kind(names) and not is_repeated)
    for line in lines:
        if line is not usual[0] and line not in sure and not ledger.get(line.place):
            is_mixed = are_dice and line.label and line.has_lists != usual[0].has_lists
            is_odd = line.label in odd or (is_mixed and line.has_faces)
            if is_odd or not is_plain:
                likeliest = "unused" if is_odd and line.label else layout
                ledger.ask(line.places, likeliest, Doubt.OTHER_KIND, other=usual[0].place)
