"""The teacher's own sheet, with the counted cells lit. A tap changes a row, a column or a cell."""

from dataclasses import replace
from typing import Annotated
from zlib import crc32

import msgspec

from pages.our_dice.preview import Answers, Preview
from pages.ui import markup
from pages.ui.components import kit
from pages.ui.state.items import StoredItem
from pig_core.sheets.ledger import Doubt, Layout, Place, Role

Short = Annotated[str, msgspec.Meta(max_length=40)]
ANSWERS = StoredItem("our-dice-answers", Answers, Answers())


class SheetChange(msgspec.Struct):
    """A tap on a place, a choice of layout, a yes to some doubts, or a fresh start."""

    address: Short = ""
    role: Role = "unused"
    layout: Layout | None = None
    accept: Annotated[list[Short], msgspec.Meta(max_length=len(Doubt))] = []
    reset: bool = False


def answers_for(data: bytes, sides: int) -> Answers:
    """The saved answers, if they are about this data. Taps outlast lines added at the end."""
    saved, fresh = ANSWERS.get(), Answers(f"{crc32(data)}-{sides}", size=len(data))
    if saved.mark == fresh.mark:
        return saved
    is_longer = saved.size and saved.mark == f"{crc32(data[: saved.size])}-{sides}"
    return replace(fresh, choices=saved.choices, layout=saved.layout) if is_longer else fresh


def show(found: Preview, answers: Answers) -> None:
    def change(press: SheetChange) -> None:
        saved = ANSWERS.get()  # which has any earlier press that the page does not show yet
        ANSWERS.set(_changed(saved if saved.mark == answers.mark else answers, press))

    is_changed = bool(answers.choices or answers.layout or answers.accepted)
    html = markup.render(
        "our_dice/sheet/cells",
        found=found,
        is_changed=is_changed,
        were_cleared=bool(ANSWERS.get().choices) and not answers.choices,
        asks_layout=Doubt.TALLY_OR_ROLLS.name in found.questions,
        has_no_tally=answers.layout == "tally" != found.layout,
    )
    key = f"sheet-{answers.mark}-{crc32((answers.sheet or '').encode())}"
    kit.show_control(__name__, key, {"html": html}, SheetChange, change)


def _changed(answers: Answers, press: SheetChange) -> Answers:
    if press.reset or press.layout:
        return replace(answers, choices={}, layout=press.layout, accepted=())
    if not (place := Place.parse(press.address)):
        return replace(answers, accepted=tuple({*answers.accepted, *press.accept}))
    elsewhere = {  # a tap on a row or a column speaks for its cells
        address: role
        for address, role in answers.choices.items()
        if (old := Place.parse(address)) and place not in (Place(old.row), Place(column=old.column))
    }
    return replace(answers, choices=elsewhere | {place.address: press.role})
