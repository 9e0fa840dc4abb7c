"""The panel for one student: their code, printing or replacing their card, and merging."""

from collections import defaultdict
from collections.abc import Sequence

import streamlit as st

from pages.live_class.class_list import cards, panels
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key
from pig_core.classroom.codes import in_threes
from pig_core.classroom.register import Card


def show(teacher: Teacher, card: Card, everyone: Sequence[Card], show_names: bool) -> None:
    on_card, merging = st.container(key="one-student").columns(2, gap="medium", border=True)
    with on_card:
        name, code = card.name if show_names else "", in_threes(card.code)
        markup.show("live_class/class_list/macros:card_code", card=card, name=name, code=code)
        cards.print_button("Print this card", teacher, [card])
        with st.popover("Lost card", key=f"lost-{card.code}"):
            st.write("The old card stops working, and its devices are signed out. The work stays.")
            teacher.button("Replace the card", _replace, card, key=f"replace-{card.code}")
    if others := [other for other in panels.in_order(everyone, show_names) if other != card]:
        with merging:
            _offer_merge(teacher, card, others, show_names)


def namesakes(everyone: Sequence[Card]) -> dict[int, Card]:
    """A map from each student who shares a name to the card of another who has it."""
    by_name = defaultdict(list)
    for card in everyone:
        by_name[card.name.casefold()].append(card)
    return {
        card.student: same[place - 1]
        for name, same in by_name.items()
        if name and len(same) > 1
        for place, card in enumerate(same)
    }


def _replace(key: Key, card: Card) -> None:
    if _still_works(key, card):
        rooms().register.replace_card(key, card.student)
        panels.open("student", [card.student], "The old card has stopped. This is the new one.")


def _offer_merge(teacher: Teacher, card: Card, others: Sequence[Card], show_names: bool) -> None:
    st.header("One child with two rows?", anchor=False)
    options = {panels.label(other, show_names): other for other in others}
    likely = namesakes([card, *others]).get(card.student)
    if likely and not (card.walked_in or likely.walked_in):
        likely = None  # both were on the teacher's list, so they are two children
    chosen = st.selectbox(
        "Their other row",
        options,
        others.index(likely) if likely else None,
        key=f"other-{card.student}-{show_names}",
        placeholder="Choose",
    )
    if chosen not in options:
        return
    pair = sorted([card, options[chosen]], key=lambda one: (one.walked_in, one.student))
    pair_key = f"{pair[0].student}-{pair[1].student}"
    nicknames = [one.nickname for one in pair]
    if st.radio("Keep the nickname and card of", nicknames, key=f"keep-{pair_key}") != nicknames[0]:
        pair.reverse()
    staying, going = pair
    st.write(
        f"**{staying.nickname}** gets the work of both, and {going.nickname}'s card stops. If both "
        "did a lesson, the first guess is the one that is marked. This cannot be undone."
    )
    key = f"merge-{staying.student}-{going.student}"
    teacher.button("Merge them", _merge, staying, going, key=key, kind="primary")


def _merge(key: Key, staying: Card, going: Card) -> None:
    if _still_works(key, going):
        rooms().register.merge(key, staying.student, going.student)
        panels.close(f"{going.nickname} is now {staying.nickname}, with the work of both.")


def _still_works(key: Key, card: Card) -> bool:
    """Whether a card has not been replaced or merged away, as another tab may have done."""
    return any(one.code == card.code for one in rooms().register.cards(key))
