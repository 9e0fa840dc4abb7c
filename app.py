"""Pig Lab: start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from pages.home import page as home
from pages.invent import page as invent
from pages.invent.fair import gallery
from pages.lab import page as lab
from pages.lessons import page as lessons
from pages.lessons.page import unless_held, unless_in_quiz, unless_student
from pages.live_class import page as live_class
from pages.live_class import teacher_page as my_classes
from pages.marks import page as marks
from pages.notebook import page as notebook
from pages.our_dice import page as our_dice
from pages.play import page as play
from pages.play.playing import start_series
from pages.practice import page as practice
from pages.quiz import page as quiz
from pages.rules import page as rules
from pages.stand_up import page as stand_up
from pages.teacher import page as teacher
from pages.ui.server import compression, downloads, first_page, origins, startup, watch_socket
from pages.ui.shell import frame


def main() -> None:
    menu = {
        "": [
            st.Page(home.show, title="Home", icon="🏠", url_path="home", default=True),
            st.Page(play.show, title="Play", icon="🎲", url_path="play"),
            st.Page(rules.show, title="Rules", icon="📖", url_path="rules"),
            st.Page(live_class.show, title="Join a class", icon="👋", url_path="class"),
        ],
        "Lessons": [
            *lessons.course_pages(),
            st.Page(
                unless_in_quiz(practice.show), title="Practice", icon="⭐", url_path="practice"
            ),
            *quiz.pages(),
            *lessons.statistics_pages(),
            st.Page(notebook.show, title="My notebook", icon="📓", url_path="notebook"),
        ],
        "Activities": [
            st.Page(unless_held(lab.show), title="Strategy lab", icon="🧪", url_path="lab"),
            st.Page(
                unless_in_quiz(unless_held(invent.show)),
                title="Invent a game",
                icon="🎡",
                url_path="invent",
            ),
            st.Page(
                stand_up.show, title="The stand-up game (SKUNK)", icon="🙋", url_path="stand-up"
            ),
            st.Page(
                gallery.show, title="Games fair", icon="🎪", url_path="fair", visibility="hidden"
            ),
            st.Page(our_dice.show, title="Our dice", icon="📊", url_path="our-dice"),
        ],
        "For teachers": [
            st.Page(
                unless_student(teacher.show),
                title="Plans and sheets",
                icon="🍎",
                url_path="teacher",
            ),
            st.Page(my_classes.show, title="My classes", icon="📡", url_path="lead"),
            st.Page(marks.show, title="Marks", icon="📝", url_path="marks"),
        ],
    }
    frame.run(menu, on_seeded_link=start_series)


# Without st.App, a page's address opened first after start-up would skip this file.
app = st.App(
    main,
    lifespan=startup.lifespan,
    middleware=[
        Middleware(origins.SameOriginOnly),
        Middleware(compression.GzippedScripts),
        Middleware(downloads.NeverCached),
        Middleware(first_page.LoadingMessage),
    ],
    routes=[watch_socket.ROUTE, startup.ROUTE],
    on_script_error=frame.show_crash,
)
