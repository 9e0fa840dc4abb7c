"""Students' cards, on sheets to print and cut up."""

from collections.abc import Sequence

import segno
import streamlit as st
from cachetools.func import lru_cache

from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import invitation, printer
from pig_core.classroom.rooms.codes import in_threes
from pig_core.classroom.rooms.register import MAX_STUDENTS, Card
from pig_core.words import plural

ON_A_SHEET = 10  # as in cards.css


def show(teacher: Teacher, cards: Sequence[Card]) -> None:
    st.write(
        "Cut along the dashed lines, and give each student their own. A card works all term, "
        "and printing it again does not change it."
    )
    pages = sheets(teacher.room.name, cards)
    note = f"{plural(len(pages), 'page')} of A4 or Letter"
    st.caption(
        f"The cards send students to `{invitation.app_url()}`, so print them on the network that "
        "the class will use. If that address changes, their codes still work at the new one."
    )
    printer.button(f"Print {plural(len(cards), 'card')}", pages, note)


def sheets(class_name: str, cards: Sequence[Card]) -> list[str]:
    """The HTML of each page."""
    address = f"{invitation.app_url()}/class"
    faces = [(card, in_threes(card.code), _qr(f"{address}#card={card.code}")) for card in cards]
    return [
        markup.render(
            "live_class/class_list/cards",
            cards=faces[start : start + ON_A_SHEET],
            class_name=class_name,
            address=address,
        )
        for start in range(0, len(faces), ON_A_SHEET)
    ]


@lru_cache(MAX_STUDENTS)
def _qr(link: str) -> str:
    """A QR code. Any mask is valid, and choosing the best takes most of the time."""
    return segno.make(link, micro=False, mask=2).png_data_uri(scale=8, border=0)
