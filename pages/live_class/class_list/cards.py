"""Students' cards, on sheets to print and cut up."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import segno
import streamlit as st
from cachetools.func import lru_cache

from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import invitation, printer
from pages.ui.server.rooms import rooms
from pig_core.classroom.codes import in_threes
from pig_core.classroom.register import MAX_STUDENTS, Card
from pig_core.words import plural

ON_A_SHEET = 10  # as in cards.css


def show(teacher: Teacher, cards: Sequence[Card]) -> None:
    st.write(
        "Cut along the dashed lines, and give each student their own. A card works all term, "
        "and printing it again does not change it."
    )
    note = f"{plural(ceil(len(cards) / ON_A_SHEET), 'page')} of A4 or Letter"
    st.caption(
        f"The cards send students to `{invitation.app_url()}`, so print them on the network that "
        "the class will use. If that address changes, their codes still work at the new one."
    )
    print_button(f"Print {plural(len(cards), 'card')}", teacher, cards, note)


def print_button(label: str, teacher: Teacher, cards: Sequence[Card], note: str = "") -> None:
    address = f"{invitation.app_url()}/class"
    faces = [
        (card, in_threes(card.code), _qr_code(f"{address}#card={card.code}")) for card in cards
    ]
    render = partial(
        markup.render, "live_class/class_list/cards", class_name=teacher.room.name, address=address
    )
    sheets = [render(cards=faces[at : at + ON_A_SHEET]) for at in range(0, len(faces), ON_A_SHEET)]
    printed = partial(rooms().register.note_printed, teacher.key, cards)
    printer.button(label, sheets, note, on_print=printed)


@lru_cache(MAX_STUDENTS)
def _qr_code(link: str) -> str:
    """A QR code. Any mask is valid, and choosing the best takes most of the time."""
    return segno.make(link, micro=False, mask=2).png_data_uri(scale=8, border=0)
