"""Pig Lab: start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from pages.lessons import LESSONS
from pages.ui import frame


def main() -> None:
    frame.dress()
    menu = {
        "": [
            frame.page("home", "Home", "🏠", default=True),
            frame.page("play", "Play", "🎲"),
            frame.page("rules", "Rules", "📖"),
        ],
        "Lessons": [lesson.page for lesson in LESSONS],
        "My work": [
            frame.page("lab", "Strategy lab", "🧪"),
            frame.page("notebook", "My notebook", "📓"),
        ],
        "Class": [frame.page("teacher", "For teachers", "🍎")],
    }
    frame.run(st.navigation(menu, position="top"))


# Without st.App, a page's address opened first after start-up would skip this file.
app = st.App(
    main,
    middleware=[Middleware(GZipMiddleware, compresslevel=5)],
    on_script_error=frame.apologise,
)
