"""A class's Manage tab: exporting it, and deleting it."""

import streamlit as st

from pages.live_class.teacher import Teacher
from pages.ui.components.buttons import large_download_button
from pages.ui.server.rooms import rooms
from pig_core.classroom import class_names, report
from pig_core.classroom.access import Key
from pig_core.classroom.expiry import KEPT_FOR_DAYS
from pig_core.table.export import to_csv


def show(teacher: Teacher) -> None:
    key, code = teacher.key, teacher.room.code
    st.subheader("Export", anchor=False)
    st.write("One file has all that the class has sent. For a gradebook, download from **Marks**.")
    large_download_button(
        "Export as CSV",
        lambda: to_csv(report.COLUMNS, report.rows(rooms(), key)),
        f"pig-class-{class_names.for_file(teacher.room.name)}.csv",
        "text/csv",
    )
    st.subheader("Delete", anchor=False)
    st.write(
        "This erases the class list, and all its work and marks. Otherwise, a class is kept for "
        f"{KEPT_FOR_DAYS} days after its last use."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        sure = st.checkbox("I want to delete it all", key=f"sure-{code}")
        teacher.button("Delete the class", _delete, enabled=sure)


def _delete(key: Key) -> None:
    rooms().delete(key)
    st.query_params.clear()
