"""What a student in a class is told on any page: what is kept, new feedback, and a pause."""

from zlib import crc32

import streamlit as st

from pages.ui import markup
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.server.rooms import rooms
from pages.ui.shell import navigation, room
from pages.ui.state.items import StoredItem
from pig_core.classroom.access import Member
from pig_core.classroom.codes import in_threes
from pig_core.classroom.marks import FULL_SCORE, Feedback, Writing
from pig_core.classroom.plan import INVENT
from pig_core.classroom.rubric import OUT_OF

WHAT_IS_KEPT = (
    "Your class keeps your work. Your teacher can read it, and may show it without your name."
)
TOLD = StoredItem("told", bool, False)  # what the class keeps, and any code that they lack
FEEDBACK_SEEN: StoredItem[dict[str, int]] = StoredItem("feedback-seen", dict[str, int], {})


def show(member: Member, address: str) -> None:
    """Draw the notices that are due, on the page at `address`."""
    together = member.room.plan.activity
    page = navigation.pages().get(together) if together not in ("", address) else None
    if page and not member.room.plan.paused:
        with st.container(key="strip-back"):
            where = "" if together == "class" else f": **{page.title}**"
            st.page_link(page, label=f"Go back to your class{where}", icon="👉")
    if member.consent == "unasked":
        ask_to_keep()
    if not TOLD.get() and (member.card or member.consent == "yes"):
        _welcome(member)
    for slug in dict.fromkeys(slug for slug, _ in room.feedback()):
        if slug in navigation.pages() and FEEDBACK_SEEN.get().get(slug) != _checksum(slug):
            _announce(slug)


def ask_to_keep(may_refuse: bool = True, key: str = "consent") -> None:
    question = (
        "**May your teacher keep your work with the class?** They could then read your new "
        "strategies and all that you write in this class, even what is there already. They could "
        "give it back if you lose it. If you say no, you stay in the class."
    )
    yes = Button("Yes, keep it", lambda: _answer(True), primary=True)
    no = [Button("No", lambda: _answer(False))] * may_refuse
    with st.container(horizontal=True, vertical_alignment="center", key=f"strip-{key}"):
        st.markdown(question)
        with st.container(width=210):
            buttons.show(key, [yes, *no])


def _welcome(member: Member) -> None:
    kept = WHAT_IS_KEPT if member.consent == "yes" else ""
    with st.container(horizontal=True, vertical_alignment="center", key="strip-told"):
        if member.card:
            st.markdown("**Write down your code.** You will need it next time.")
            markup.show("ui/shell/macros:card_code", code=in_threes(member.card))
        else:
            st.markdown(kept)
        with st.container(width=70):
            buttons.show("told", [Button("OK", lambda: TOLD.set(True))])
        if member.card and kept:
            st.caption(kept)


def show_feedback(slug: str, written: str | None = None, part: Writing = "explanation") -> None:
    """Draw the teacher's feedback beside some writing, after which it is not announced."""
    if feedback := room.feedback().get((slug, part)):
        _show({part: feedback}, changed=written is not None and feedback.is_out_of_date(written))
        _note_seen(slug)


def paused() -> None:
    with st.container(key="heading"):
        markup.show("ui/shell/macros:paused", picture=markup.image("ui/shell/looking_up"))


def _answer(agrees: bool) -> None:
    if member := room.member():
        rooms().work.consent(member.room.code, room.TOKEN.get(), agrees)
        room.look_up()


def _given(slug: str) -> dict[Writing, Feedback]:
    return {part: one for (lesson, part), one in room.feedback().items() if lesson == slug}


def _show(given: dict[Writing, Feedback], lesson: str = "", changed: bool = False) -> None:
    macro = "ui/shell/macros:feedback"
    markup.show(macro, given=given, out_of=FULL_SCORE, lesson=lesson, changed=changed)


def _announce(slug: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        if slug == INVENT and (scores := room.game_scores()):
            markup.show("ui/shell/macros:game_marked", mark=sum(scores.values()), out_of=OUT_OF)
        else:
            _show(_given(slug), navigation.page(slug).title)
        with st.container(width=70):
            buttons.show(f"seen-{slug}", [Button("OK", lambda: _note_seen(slug))])


def _checksum(slug: str) -> int:
    said = sorted((part, str(one.score), one.comment) for part, one in _given(slug).items())
    return crc32(str(said).encode())


def _note_seen(slug: str) -> None:
    if FEEDBACK_SEEN.get().get(slug) != _checksum(slug):
        FEEDBACK_SEEN.set(FEEDBACK_SEEN.get() | {slug: _checksum(slug)})
