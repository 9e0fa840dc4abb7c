"""A student's own work, gathered in one place: to read, to hand in, or to take elsewhere."""

from datetime import date

import streamlit as st

from pages.lessons import LESSONS
from pages.ui import frame, markup, waiting
from pages.ui.course import entries, transfer
from pages.ui.course.work import rules_worked_under
from pages.ui.play.playing import RECORD
from pages.ui.saved import Kept
from pages.ui.settings import RULES, STRATEGIES
from pages.ui.store import store
from pig_core import PigError
from pig_core.table import record_title

NAME = Kept("name", str, "")
MAX_NAME = 60

frame.heading("📓 My notebook")
rules = RULES.get()
with waiting.spinner("Gathering your work…"):
    every = [rules, *rules_worked_under()]
    found = {lesson.slug: entries.of_lesson(lesson, every) for lesson in LESSONS}
begun = [entry for some in found.values() for entry in some]
record = [
    (record_title(key), won, lost) for key, (won, lost) in RECORD.get().items() if won or lost
]
finished = len({entry.lesson for entry in begun if all(entry.steps.values())})
st.progress(finished / len(LESSONS), f"**{finished} of {len(LESSONS)} lessons finished**")

with st.container(horizontal=True, vertical_alignment="bottom"):
    name = NAME.control(
        st.text_input,
        "Your name, for handing in",
        max_chars=MAX_NAME,
        placeholder="Optional",
        width=260,
    )
    shown = {"name": name, "rules": rules, "shelf": STRATEGIES.get(), "record": record}
    st.download_button(
        "Download to hand in or print",
        lambda: entries.hand_in(
            begun, finished=finished, lessons=len(LESSONS), day=date.today(), **shown
        ),
        "my-pig-notebook.html",
        "text/html",
        icon=":material/download:",
        type="primary",
        on_click="ignore",
    )

for number, lesson in enumerate(LESSONS, 1):
    with st.container(border=True, gap="xsmall", key=f"lesson-{number}"):
        st.page_link(
            lesson.page,
            label=f"**{number}. {lesson.title}**"
            + ("" if found[lesson.slug] else " · not started"),
        )
        for entry in found[lesson.slug]:
            markup.show("entry", entry=entry)

markup.show("belongings", **shown)

st.header("Take your work to another device", anchor=False)
save, load = st.columns(2, gap="large")
with save:
    st.write("Save everything to a file: answers, strategies, and the game you are playing.")
    sound = {key: text for key, text in store().texts.items() if store().damaged.get(key) != text}
    st.download_button(
        "Save to a file",
        lambda: transfer.pack(transfer.portable(sound)),
        "my-pig-notebook.json",
        "application/json",
        icon=":material/save:",
        on_click="ignore",
    )
with load:
    loads = st.session_state.setdefault("loads", 0)
    if upload := st.file_uploader("Load a saved file", key=f"upload-{loads}"):
        try:
            arriving = transfer.unpack(upload.getvalue())
            st.write(
                "Where this device has its own answer or game, the file's will replace it. You "
                "keep the strategies from both."
            )
            if st.button("Load it", type="primary"):
                transfer.load(arriving)
                st.session_state.loads += 1
                st.rerun()
        except PigError as error:
            st.warning(f"{error} Nothing was changed.")
    elif loads:
        st.success("Your work is loaded.")
