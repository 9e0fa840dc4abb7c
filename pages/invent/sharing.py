"""Step 5: play the game, share it as a link, print it, and hand it in."""

import streamlit as st

from pages.invent import fair, paper, report, study, visiting, work
from pages.invent.visiting import LinkedGame
from pages.ui.components import invitation, printer
from pages.ui.shell import owner, room
from pig_core.invention.project import UNNAMED, Project


def show() -> None:
    project = work.current()
    if room.member():
        with st.container(key="strip-hand-in"):
            st.subheader("Hand it in", anchor=False)
            fair.show()
    left, right = st.columns([2, 3], gap="medium")
    with left:
        visiting.show_game(project.rules, project.name)
    with right:
        st.subheader("Play it", anchor=False)
        visiting.show_play_buttons(project.rules, project.name)
        st.subheader("Share it", anchor=False)
        _show_link(project)
        st.subheader("Print it", anchor=False)
        _show_printer(project)


def _show_printer(project: Project) -> None:
    sheets = paper.sheets(project)
    if study.is_done(work.WATCH) and (written := report.of_my_game()):
        member = room.member()
        student = owner.NAME.get()[: owner.MAX_NAME].strip() or (member.nickname if member else "")
        sheets["My report"] = report.sheet(written, student)
    else:
        st.caption("Finish steps 2 and 3, and you can print your report too.")
    printer.show(sheets, folded=True)


def _show_link(project: Project) -> None:
    is_named = project.name != UNNAMED
    hides_name = is_named and not visiting.may_show(project.name)
    game = LinkedGame(project.rules, project.name if is_named and not hides_name else "")
    about = "Anyone with the link can play your game. It has none of your answers."
    if hides_name:
        about += " It leaves out the name until your teacher has seen it."
    invitation.copier("invention-link", game.query(), about)
