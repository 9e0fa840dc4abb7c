"""The panel that backs up a teacher's classes, and restores a backup."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import streamlit as st

from pages.live_class import password_form
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import button, large_download_button
from pages.ui.server import permission
from pages.ui.server.rooms import rooms
from pages.ui.shell import clock, layout, room, teacher
from pig_core.classroom import backups, restoring
from pig_core.classroom.teachers import Granted

ACTION = "restore a backup"
LATEST, COUNT, PROBLEM = "last-restore", "restores", "restore-problem"  # in session state


class _Restore(NamedTuple):
    """What to say of the latest restore, and the file that would undo it."""

    news: str
    copy: Path | None = None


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
    if latest := st.session_state.get(LATEST):
        with st.container(key="strip-restored", horizontal=True, vertical_alignment="center"):
            st.markdown(f"✅ {latest.news}", width="stretch")
            if latest.copy:
                button("Undo", partial(_undo, latest.copy), key=f"undo-{st.session_state[COUNT]}")
            button("OK", partial(st.session_state.pop, LATEST), key="restore-ok")


def _offer_backup() -> None:
    st.write("**Save all your classes in one file.** Students can go on working.")
    large_download_button(
        "Download a backup",
        partial(backups.of_teacher, rooms().database, teacher.secret()),
        backups.file_name(),
        "application/vnd.sqlite3",
    )
    st.caption("It has students' names, work and card codes. Keep it as you keep a gradebook.")


def _format_moment(at: float) -> str:
    moment = datetime.fromtimestamp(at, clock.zone())
    return f"{clock.format_date(moment)} at {moment:%H:%M}"


def _offer_restore() -> None:
    if not permission.can_ask():
        st.write(permission.refusal(ACTION))
        return
    count = st.session_state.setdefault(COUNT, 0)  # in the key, so that a restore empties the box
    upload = st.file_uploader("**Put classes back from a backup**", key=f"backup-{count}")
    if upload is None:
        return
    with notice.deferred(PROBLEM):
        backup = backups.read(upload.getvalue())
        classes = [(one, _format_moment(one.used)) for one in backup.classes]
        markup.show("live_class/macros:backup_contents", classes=classes)
        restore = partial(_restore, backup)
        password_form.show(f"restore-{upload.file_id}", "Restore", restore, width="stretch")
    if problem := st.session_state.pop(PROBLEM, ""):
        notice.show(f"{problem} Nothing was changed.")


def _restore(backup: backups.Backup, password: str) -> None:
    with notice.deferred(PROBLEM):
        permission.require(rooms().database, room.caller(), password, ACTION)
        with teacher.with_a_key() as secret:
            copy = restoring.restore(rooms().database, backup, secret)
        size = len(backup.classes)
        st.session_state[LATEST] = _Restore(f"You restored {size} class{'es' * (size > 1)}.", copy)
        st.session_state[COUNT] += 1


def _undo(copy: Path) -> None:
    try:
        with notice.deferred(room.NEWS):
            restoring.restore(rooms().database, backups.read(copy.read_bytes()), teacher.secret())
            st.session_state[LATEST] = _Restore("The restore is undone. What it replaced is back.")
    except OSError:
        st.session_state[room.NEWS] = f"That cannot be undone, because {copy} has gone."
