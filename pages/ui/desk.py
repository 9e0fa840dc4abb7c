"""A student's view of the class room."""

import streamlit as st

from pages.ui import markup, room
from pig_core import PigError
from pig_core.classroom.rooms import Member
from pig_core.classroom.stand_up import StandUp

LIVE_GAME = "class"  # the activity: it is played on this page
WHAT_IS_SHARED = (
    "A class shares your given nickname, your guesses and results in the lessons that you are sent "
    "to, your stand-up scores, and any rolls or strategy that you choose to send. What you write "
    "stays with you."
)


def show(member: Member) -> None:
    st.subheader(f"You are {member.nickname}", anchor=False)
    game = room.rooms().game(member.room.code) if member.room.plan.activity == LIVE_GAME else None
    if game:
        _live_game(member, game)
    elif member.room.plan.activity:
        if st.button("Go to what the class is doing", type="primary"):
            room.MEMBERSHIP.set(room.Membership(member.room.code))
            st.rerun()
    else:
        st.write("You are in! When your teacher picks something, this page will take you there.")
    st.caption(WHAT_IS_SHARED)
    st.button("Leave the class", type="tertiary", on_click=room.MEMBERSHIP.forget)


def _live_game(member: Member, game: StandUp) -> None:
    def sit() -> None:
        seen = st.session_state.sit["press"]
        try:
            counted = room.rooms().sit(member.room.code, room.TOKEN.get(), seen)
        except PigError as error:
            st.session_state["sit-news"] = (game.edits, f"That did not count. {error}")
            return
        now = room.rooms().game(member.room.code) or game
        late = "Too late! The next roll came first, so that press did not count."
        st.session_state["sit-news"] = (now.edits, "" if counted else late)

    at, news = st.session_state.get("sit-news", (None, ""))
    name = member.nickname
    can_sit = game.current is not None and name in game.standing
    markup.show("desk", game=game, name=name, can_sit=can_sit)
    markup.component("sit")(
        key="sit", data={"at": game.edits, "open": can_sit}, on_press_change=sit
    )
    if news and at == game.edits:
        st.warning(news)
