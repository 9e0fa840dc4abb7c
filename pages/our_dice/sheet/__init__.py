"""The teacher's own sheet, with the counted cells lit. A tap changes a row, a column or a cell."""

from dataclasses import replace
from typing import Annotated
from zlib import crc32

import msgspec

from pages.our_dice.preview import Corrections, Preview
from pages.ui import markup
from pages.ui.components import kit
from pages.ui.state.items import StoredItem
from pig_core.sheets.ledger import Doubt, Layout, Place, Role

ShortText = Annotated[str, msgspec.Meta(max_length=40)]
CORRECTIONS = StoredItem("our-dice-answers", Corrections, Corrections())


class SheetChange(msgspec.Struct):
    """A tap on a place, a choice of layout, a yes to some doubts, or a fresh start."""

    address: ShortText = ""
    role: Role = "unused"
    layout: Layout | None = None
    accept: Annotated[list[ShortText], msgspec.Meta(max_length=len(Doubt))] = []
    reset: bool = False


def corrections_for(data: bytes, sides: int) -> Corrections:
    """The saved corrections, if they are for this data. Taps outlast lines added at the end."""
    saved, fresh = CORRECTIONS.get(), Corrections(f"{crc32(data)}-{sides}", size=len(data))
    if saved.mark == fresh.mark:
        return saved
    is_longer = saved.size and saved.mark == f"{crc32(data[: saved.size])}-{sides}"
    return replace(fresh, choices=saved.choices, layout=saved.layout) if is_longer else fresh


def show(found: Preview, corrections: Corrections) -> None:
    def on_press(change: SheetChange) -> None:
        saved = CORRECTIONS.get()  # which has any earlier press that the page does not show yet
        CORRECTIONS.set(
            _with_change(saved if saved.mark == corrections.mark else corrections, change)
        )

    is_changed = bool(corrections.choices or corrections.layout or corrections.accepted)
    html = markup.render(
        "our_dice/sheet/cells",
        found=found,
        is_changed=is_changed,
        were_cleared=bool(CORRECTIONS.get().choices) and not corrections.choices,
        asks_layout=Doubt.TALLY_OR_ROLLS.name in found.questions,
        has_no_tally=corrections.layout == "tally" != found.layout,
    )
    key = f"sheet-{corrections.mark}-{crc32((corrections.sheet or '').encode())}"
    kit.show_control(__name__, key, {"html": html}, SheetChange, on_press)


def _with_change(corrections: Corrections, change: SheetChange) -> Corrections:
    if change.reset or change.layout:
        return replace(corrections, choices={}, layout=change.layout, accepted=())
    if not (place := Place.parse(change.address)):
        return replace(corrections, accepted=tuple({*corrections.accepted, *change.accept}))
    elsewhere = {  # a tap on a row or a column speaks for its cells
        address: role
        for address, role in corrections.choices.items()
        if (old := Place.parse(address)) and place not in (Place(old.row), Place(column=old.column))
    }
    return replace(corrections, choices=elsewhere | {place.address: change.role})
