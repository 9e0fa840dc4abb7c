"""What a student in a class is told on any page: what is kept, new feedback, and a pause."""

from dataclasses import replace
from zlib import crc32

import streamlit as st

from pages.ui import markup
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.server.rooms import rooms
from pages.ui.shell import navigation, room
from pages.ui.state.items import StoredItem
from pig_core.classroom.rooms.access import Member
from pig_core.classroom.rooms.marks import Feedback

WHAT_IS_KEPT = (
    "While you are in a class, your lesson work and strategies are kept with it. Your teacher can "
    "read them, and can show what you write with no name. Work from before stays private."
)
FEEDBACK_SEEN: StoredItem[dict[str, int]] = StoredItem("room-feedback-seen", dict[str, int], {})


def show(member: Member, address: str) -> None:
    """`address` is that of the page that they are on."""
    membership, together = room.MEMBERSHIP.get(), member.room.plan.activity
    page = navigation.pages().get(together) if together not in ("", address) else None
    if page and not member.room.plan.paused:
        with st.container(key="strip-back"):
            where = "" if together == "class" else f": **{page.title}**"
            st.page_link(page, label=f"Go back to your class{where}", icon="👉")
    if member.consent == "unasked":
        ask_to_keep()
    elif member.consent == "yes" and membership and not membership.told:
        _strip("told", f"You are **{member.nickname}**. {WHAT_IS_KEPT}", [Button("OK", note_told)])
    for slug, feedback in room.feedback().items():
        if slug in navigation.pages() and FEEDBACK_SEEN.get().get(slug) != _mark(feedback):
            _announce(slug, feedback)


def ask_to_keep(may_refuse: bool = True) -> None:
    question = (
        "**May your teacher keep your work with the class?** They could then read your new "
        "strategies and all that you write in this class, even what is there already. They could "
        "give it back if you lose it. If you say no, you stay in the class."
    )
    yes = Button("Yes, keep it", lambda: _answer(True), primary=True)
    _strip(
        "consent", question, [yes, Button("No", lambda: _answer(False))] if may_refuse else [yes]
    )


def note_told() -> None:
    if (membership := room.MEMBERSHIP.get()) and not membership.told:
        room.MEMBERSHIP.set(replace(membership, told=True))


def show_feedback(slug: str, written: str | None = None) -> None:
    """In its place, beside the explanation. It then needs no announcing."""
    if feedback := room.feedback().get(slug):
        changed = written is not None and feedback.is_out_of_date(written)
        markup.show("ui/shell/feedback", feedback=feedback, lesson="", changed=changed)
        _note_seen(slug, feedback)


def paused() -> None:
    with st.container(key="heading"):
        markup.show("ui/shell/paused", picture=markup.image("ui/shell/looking_up"))


def _answer(agrees: bool) -> None:
    if member := room.member():
        rooms().work.consent(member.room.code, room.TOKEN.get(), agrees)
    note_told()


def _announce(slug: str, feedback: Feedback) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show(
            "ui/shell/feedback",
            feedback=feedback,
            lesson=navigation.page(slug).title,
            changed=False,
        )
        with st.container(width=70):
            buttons.show(f"seen-{slug}", [Button("OK", lambda: _note_seen(slug, feedback))])


def _mark(feedback: Feedback) -> int:
    return crc32(f"{feedback.ticked} {feedback.comment}".encode())


def _note_seen(slug: str, feedback: Feedback) -> None:
    if FEEDBACK_SEEN.get().get(slug) != _mark(feedback):
        FEEDBACK_SEEN.set(FEEDBACK_SEEN.get() | {slug: _mark(feedback)})


def _strip(key: str, text: str, row: list[Button]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key=f"strip-{key}"):
        st.markdown(text)
        with st.container(width=70 if row[0].label == "OK" else 210):
            buttons.show(key, row)
