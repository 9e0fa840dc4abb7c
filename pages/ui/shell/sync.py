"""Fetching a signed-in student's work from their class, and sending it their changes.

Answers go at the end of the run that made them. What changes at every move, such as a game in
progress, waits in the browser until a game has ended, or a page is next loaded, as it is when a
sign-in ends.
"""

from time import monotonic

import streamlit as st

from pages.ui.components import notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import earlier_work, room
from pages.ui.state import class_folder, presses, released_items
from pages.ui.state.browser_storage import Items, storage
from pages.ui.state.class_folder import ClassFolder, SignIn, Unsent, folder, set_folder
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.classroom.access import Member, SignedOutError
from pig_core.classroom.work import STRATEGIES, SaveResult
from pig_core.classroom.work_key import key_named
from pig_core.errors import TooLargeError
from pig_core.invention.project import INVENTION

RECORD = "record"  # changes as a game ends
UNFINISHED = ("picked", "typed")  # parts that are a guess not yet locked in
WITHHOLDS = "withholds"  # marks a sign-in whose student has not let the class keep their work
NEVER_SENT = ("name", WITHHOLDS)  # no real name may come from a class to a student's browser
FETCH_EVERY = 60  # seconds, for a fragment. It renews the sign-in, and news does not wait for it
REVISION = StoredItem("room-revision", int, 0)  # a change to it wakes the browser's other tabs
FAILURE_SHOWN = "unsent-because"  # in session state: the reason that the page gives for unsent work


def fetch() -> None:
    """Begin a run: find who is signed in, and make sure that their work here is the latest."""
    if storage().is_restarting:
        return  # a press that was on its way is still the last student's
    member, held = room.look_up(), room.sign_in()
    if not st.session_state.get("leftovers-sent"):
        released_items.upgrade(storage(), held if _did_released_work(member) else None)
        if class_folder.unsent():
            _send_leftovers(held if not st.session_state[room.WHY_OUT] else None)
            member = room.look_up()  # for the revision that sending has made
        st.session_state["leftovers-sent"] = True
    if (mine := folder()) and mine.sign_in != held:
        set_folder(mine := None)
    if member and held and (mine is None or mine.revision != member.revision):
        _open(held)
    if mine := folder():
        mine.fetched = monotonic()
        mine.merge(changes := class_folder.unsent().get(mine.sign_in, {}))
        if member and (member.consent != "yes") != (WITHHOLDS in changes):
            storage().write(mine.browser_name(WITHHOLDS), None if WITHHOLDS in changes else "true")
        if RECORD in changes:  # a run later, so that the browser has the press that ended the game
            _send(everything=True)


def is_out_of_date() -> bool:
    """Whether a fragment should `fetch`, though its page has had no news."""
    mine = folder()
    return mine is not None and (mine.revision is None or monotonic() > mine.fetched + FETCH_EVERY)


def _open(sign_in: SignIn) -> None:
    _send()  # first, since opening would make an old change count as a late one
    try:
        texts, revision, last_press, changed_elsewhere = rooms().work.open(*sign_in)
    except PigError as error:
        st.session_state.update({"member": None, room.NEWS: str(error)})
        return
    for name in changed_elsewhere.intersection(class_folder.unsent().get(sign_in, {})):
        storage().write(sign_in.unsent_name(name), None)
    mine = folder() or ClassFolder(sign_in=sign_in, revision=revision, last_press=last_press)
    mine.merge(dict.fromkeys(mine.texts) | texts)
    mine.revision = revision
    set_folder(mine)


def _did_released_work(member: Member | None) -> bool:
    """Whether the work that version 1 kept here for a class is that of the student signed in."""
    whose = StoredItem("room-student", tuple[str, int], ("", 0)).get()
    return member is not None and whose == (member.room.code, member.number)


def _send_leftovers(current: SignIn | None) -> None:
    """Send all that waits in the browser, and leave nothing of a sign-in that is over."""
    for sign_in, changes in class_folder.unsent().items():
        try:
            unwanted = _keep(sign_in, changes).withheld
        except SignedOutError:  # the student, or their card, is no more
            unwanted = frozenset(changes if WITHHOLDS in changes else ())
        except TooLargeError:
            unwanted = frozenset(changes)
        except PigError:
            continue  # until the class is back
        if sign_in != current:
            earlier_work.leave_on_device(
                Items({n: t for n in unwanted if (t := changes[n]) and n not in NEVER_SENT})
            )
            for name in changes:
                storage().write(sign_in.unsent_name(name), None)


def _keep(sign_in: SignIn, changes: Unsent) -> SaveResult:
    """Send changes, and take those that the class has dealt with out of the browser."""
    sent = {name: text for name, text in changes.items() if name not in NEVER_SENT}
    kept = rooms().work.keep(*sign_in, sent, presses.inbox().last_id)
    for name in sent.keys() - kept.withheld:
        storage().write(sign_in.unsent_name(name), None)
    return kept


def _due(mine: ClassFolder, everything: bool) -> Unsent:
    """The unsent changes that cannot wait, or all of them, but none that was withheld."""
    member, changes = room.member(), class_folder.unsent().get(mine.sign_in, {})
    withheld = {} if member and member.consent == "yes" else mine.withheld
    return {
        name: text
        for name, text in changes.items()
        if (name not in NEVER_SENT if everything else _is_urgent(name))
        and (name, text) not in withheld.items()
    }


def _is_urgent(name: str) -> bool:
    key = key_named(name)
    if key:
        return key.part not in UNFINISHED
    return name == STRATEGIES or name.startswith(INVENTION)


def _send(everything: bool = False) -> str:
    """Send the class what is due. Gives the reason if that failed, or else an empty string."""
    if not ((mine := folder()) and (due := _due(mine, everything))):
        return ""
    try:
        kept = _keep(mine.sign_in, due)
    except SignedOutError:
        return ""  # the page is about to say so
    except PigError as error:
        return str(error)
    REVISION.set(kept.revision)
    mine.withheld |= {name: due[name] for name in kept.withheld}
    was_current = mine.revision == kept.revision - (kept.withheld != due.keys())
    mine.revision = kept.revision if was_current and not kept.overruled else None
    return ""


def send_now() -> bool:
    """Send ahead of the run's end. False if that failed, which the run's end will report."""
    return not _send()


def send_from_page() -> None:
    """Send, and show a notice if that fails."""
    st.session_state[FAILURE_SHOWN] = failure = _send()
    if failure:
        notice.show(
            f"Your latest work is on this device, but has not reached your teacher. {failure}"
        )


def send_from_fragment() -> None:
    """Send, and redraw the page if its notice, or its lack of one, is no longer true."""
    if _send() != st.session_state.get(FAILURE_SHOWN, ""):
        st.rerun()
