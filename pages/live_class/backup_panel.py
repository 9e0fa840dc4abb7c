"""The panel that backs up a teacher's classes, and restores a backup."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

import streamlit as st

from pages.ui import markup
from pages.ui.components import notice, password_box
from pages.ui.server import permission
from pages.ui.server.rooms import rooms
from pages.ui.shell import clock, layout, room, teacher
from pig_core import PigError
from pig_core.classroom import backups, restoring
from pig_core.classroom.teachers import Granted

ACTION = "restore a backup"


@dataclass
class _LastRestore:
    """The latest restore in this tab.

    It is changed in place, since a double click may stop a run at any call to Streamlit.
    """

    number: int = 0
    news: str = ""
    copy: Path | None = None  # of the classes that it replaced


def show(classes: Sequence[Granted]) -> None:
    """Draw the panel, for anyone who owns a class or could start their first."""
    _show_last_restore()
    may_be_new = not classes and permission.can_ask()
    if any(one.role == "owner" for one in classes):
        if panel := layout.fold("Back up and restore", "backup", "backups"):
            saving, loading = panel.columns(2, gap="large")
            with saving:
                _offer_backup()
            with loading:
                _offer_restore()
    elif may_be_new and (panel := layout.fold("Restore a backup", "backup", "first-backup")):
        with panel:
            _offer_restore()


def _show_last_restore() -> None:
    """Say what has just been restored, with the way to undo it."""
    if (last := _last_restore()).news:
        with st.container(key="strip-restored", horizontal=True, vertical_alignment="center"):
            st.markdown(f"✅ {last.news}", width="stretch")
            if last.copy:
                st.button("Undo", key=f"undo-{last.number}", on_click=_undo, args=[last, last.copy])
            st.button("OK", key="restore-ok", on_click=setattr, args=[last, "news", ""])


def _last_restore() -> _LastRestore:
    last: _LastRestore = st.session_state.setdefault("last-restore", _LastRestore())
    return last


def _offer_backup() -> None:
    st.write("**Save all your classes in one file.** Students can go on working.")
    st.download_button(
        "Download a backup",
        partial(backups.of_teacher, rooms().database, teacher.secret()),
        backups.file_name(),
        "application/vnd.sqlite3",
        key="backup",
        icon=":material/download:",
        on_click="ignore",
    )
    st.caption("It has students' names, work and card codes. Keep it as you keep a gradebook.")


def _format_moment(at: float) -> str:
    moment = datetime.fromtimestamp(at, clock.zone())
    return f"{clock.format_date(moment)} at {moment:%H:%M}"


def _offer_restore() -> None:
    if not permission.can_ask():
        st.write(permission.refusal(ACTION))
        return
    last = _last_restore()
    upload = st.file_uploader("**Put classes back from a backup**", key=f"backup-{last.number}")
    if upload is None:
        return
    try:
        backup = backups.read(upload.getvalue())
        classes = [(one, _format_moment(one.used)) for one in backup.classes]
        markup.show("live_class/macros:backup_contents", classes=classes)
        with st.form(f"restore-{upload.file_id}", border=False):
            password = password_box.show("restore-password")
            is_asked = st.form_submit_button("Restore", type="primary")
        if is_asked:
            permission.require(rooms().database, room.caller(), password, ACTION)
            with teacher.with_a_key() as secret:
                last.copy = restoring.restore(rooms().database, backup, secret)
            last.news = f"You restored {len(classes)} class{'es' * (len(classes) > 1)}."
            last.number += 1
            st.rerun()
    except PigError as error:
        notice.show(f"{error} Nothing was changed.")


def _undo(last: _LastRestore, copy: Path) -> None:
    try:
        restoring.restore(rooms().database, backups.read(copy.read_bytes()), teacher.secret())
    except OSError:
        st.session_state[room.NEWS] = f"That cannot be undone, because {copy} has gone."
    except PigError as error:
        st.session_state[room.NEWS] = str(error)
    else:
        last.news, last.copy = "The restore is undone. What it replaced is back.", None
