"""A student's view of the class room."""

import streamlit as st

from pages.live_class import sit
from pages.ui import markup
from pages.ui.components.watcher import watch
from pages.ui.server.rooms import rooms
from pages.ui.shell import owner, room
from pages.ui.shell.fragments import fragment
from pig_core import PigError
from pig_core.classroom.rooms.store import Member

LIVE_GAME = "class"  # the activity: it is played on this page
WHAT_IS_SHARED = (
    "Your teacher sees a made-up nickname, your guesses and results in class lessons, your "
    "stand-up scores, and any rolls or strategy that you send. What you write stays with you."
)
TOO_LATE = "Too late! The next roll came first, so that press did not count."


def show(member: Member) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"You are {member.nickname}", anchor=False, width="content")
        owner.not_you()
    if member.room.plan.activity == LIVE_GAME:
        _live_game(member)
    elif member.room.plan.activity:
        back = room.Membership(member.room.code)
        st.button(
            "Go to the class's page", type="primary", on_click=room.MEMBERSHIP.set, args=[back]
        )
    else:
        st.write("You are in! When your teacher picks something, this page will take you there.")
    st.caption(WHAT_IS_SHARED)
    with st.popover("Leave the class", type="tertiary"):
        st.button("Yes, leave", on_click=room.leave)


@fragment()
def _live_game(member: Member) -> None:
    code, name = member.room.code, member.nickname

    def sit_down(seen: int) -> None:
        try:
            counted = rooms().sit(code, room.TOKEN.get(), seen)
            st.session_state["sit-news"] = "" if counted else TOO_LATE
        except PigError as error:
            st.session_state["sit-news"] = f"That did not count. {error}"
        st.session_state.pop("sit-news-at", None)

    watch("game", rooms().game_stamp(code))
    if (game := rooms().game(code)) is None:
        return
    can_sit = game.current is not None and name in game.standing
    fresh = st.session_state.setdefault("sit-news-at", game.edits) == game.edits
    news = st.session_state.get("sit-news") if fresh else ""
    markup.show("live_class/desk", game=game, name=name, can_sit=can_sit, news=news)
    sit.show(game.edits, can_sit, sit_down)
