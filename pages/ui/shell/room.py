"""The class that a student at this browser is signed in to: its plan, its feedback, and sharing."""

from contextlib import suppress
from dataclasses import dataclass, replace
from secrets import token_urlsafe

import msgspec
import streamlit as st

from pages.ui.server.rooms import rooms
from pages.ui.state.attempts import attempts
from pages.ui.state.browser_storage import storage
from pages.ui.state.class_folder import SignIn
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.classroom.access import Member, NotFoundError, SignedOutError
from pig_core.classroom.changes import NEVER_CURRENT
from pig_core.classroom.inventions import Invention
from pig_core.classroom.marks import Feedback, Writing
from pig_core.classroom.plan import INVENT, Plan, Step
from pig_core.classroom.rate_limits import Caller
from pig_core.classroom.rubric import Scores
from pig_core.errors import StorageError

POLL = 0.8  # seconds between redrawings of the teacher's live figures
STAMP = "room-stamp"  # in session state
NEWS = "room-news"  # in session state: a notice for the top of the page
WHY_OUT = "room-why-out"  # in session state: why the sign-in is over, if it is
NOT_FOUND = (
    "Your class cannot be found just now. You keep your place for when it is back. Carry on by "
    "yourself, and hand that work in later."
)


@dataclass(frozen=True)
class Membership:
    """A sign-in, as its browser holds it beside `TOKEN`."""

    code: str
    followed: int = 0  # the last of the teacher's sendings that this browser obeyed
    missing: bool = False  # the student has been told that the class cannot be found
    step: Step = "predict"  # the last that it was brought to
    in_doubt: bool = False  # someone else may have sat down, and must say who they are


TOKEN = StoredItem("room-token", str, "")
MEMBERSHIP: StoredItem[Membership | None] = StoredItem("room-membership", Membership, None)


def caller() -> Caller:
    return Caller(storage().session, str(st.context.ip_address))


def token() -> str:
    """The secret by which the server knows this browser. It is made when first needed."""
    if not TOKEN.get():
        TOKEN.set(storage().spare_token or token_urlsafe(24))
    return TOKEN.get()


def sign_in() -> SignIn | None:
    """The sign-in that this browser holds, whether or not it still stands."""
    return SignIn(held.code, TOKEN.get()) if (held := MEMBERSHIP.get()) else None


def member() -> Member | None:
    """The signed-in student, as they stood at the start of this run."""
    found: Member | None = st.session_state.get("member")
    return found


def is_in_doubt() -> bool:
    """Whether the person at the device has yet to say that they are the student signed in."""
    return (held := MEMBERSHIP.get()) is not None and held.in_doubt


def plan() -> Plan | None:
    """The teacher's plan, if this student's class is doing something together."""
    found = member()
    return found.room.plan if found and found.room.plan.activity else None


def look_up() -> Member | None:
    """Read the `member` afresh."""
    state, membership = st.session_state, MEMBERSHIP.get()
    found, stamp, why_out = None, "", ""
    try:
        if membership:
            found = rooms().sign_ins.member(membership.code, TOKEN.get())
            stamp = found.stamp
    except (NotFoundError, StorageError) as error:
        if membership and not membership.missing:
            MEMBERSHIP.set(replace(membership, missing=True))
            state[NEWS] = NOT_FOUND
        if isinstance(error, StorageError):
            stamp = NEVER_CURRENT  # it is reported as soon as the file can be read
    except SignedOutError as error:
        why_out = str(error)
    if found and state.get(NEWS) == NOT_FOUND:
        del state[NEWS]
    state.member, state[STAMP], state[WHY_OUT] = found, stamp, why_out
    return found


def stamp() -> str:
    """A text that is current until there is news for this student. Empty if there can be none."""
    return str(st.session_state.get(STAMP, ""))


def leading(slug: str) -> Plan | None:
    """The teacher's plan, if the class is doing this together, whatever this browser's rules."""
    found = plan()
    return found if found and found.activity == slug else None


def is_set(slug: str) -> bool:
    """Whether a lesson is set for this student, or the class did it and they have yet to."""
    found = member()
    if found and slug in found.room.plan.lessons:
        return True
    return was_taught(slug) and not _has_opened(slug)


def was_taught(slug: str) -> bool:
    """Whether this student's class has been led through a lesson, and has moved on."""
    found = member()
    return bool(found and slug in found.room.plan.progress.taught and not leading(slug))


def holds_answer(slug: str) -> bool:
    """Whether the teacher is leading this, and has yet to reveal its answer or its result."""
    found = leading(slug)
    return bool(found and not found.revealed)


def hides_answer(slug: str) -> bool:
    """Whether a lesson's answer is held, or is set and not yet opened in the student's own work."""
    if holds_answer(slug) or not is_set(slug):
        return holds_answer(slug)
    return not _has_opened(slug)


def _has_opened(slug: str) -> bool:
    keys = (key for some in attempts().values() for key in some)
    return any((key.lesson, key.part, key.earlier) == (slug, "revealed", 0) for key in keys)


def feedback() -> dict[tuple[str, Writing], Feedback]:
    """The scores and comments that the teacher has given this student, by lesson and part."""
    if (found := member()) is None:
        return {}
    if st.session_state.get("feedback", [""])[0] != found.stamp:
        given = rooms().marks.my_feedback(found.room.code, TOKEN.get())
        said = {
            on: one for on, one in given.items() if one.score is not None or one.comment.strip()
        }
        st.session_state.feedback = (found.stamp, said)
    latest: dict[tuple[str, Writing], Feedback] = st.session_state.feedback[1]
    return latest


def game_handed_in() -> Invention | None:
    """The game that this student invented, as their teacher has it."""
    return rooms().inventions.mine(found.room.code, TOKEN.get()) if (found := member()) else None


def is_approved_name(name: str) -> bool:
    """Whether this student's teacher has approved exactly this name, for any invented game."""
    with suppress(PigError):
        if found := member():
            return name in rooms().inventions.approved_names(found.room.code, TOKEN.get())
    return False


def game_scores() -> Scores:
    """That game's scores on the rubric. There are none until the teacher has marked it."""
    game, given = game_handed_in(), feedback().get((INVENT, "explanation"), Feedback())
    return game.scores(given.score) if game else {}


def share(about: str, value: object) -> str:
    """Send something to the teacher. Return why it did not arrive, or an empty string."""
    if (found := member()) is None:
        return "That did not reach your teacher."
    try:
        rooms().share(found.room.code, TOKEN.get(), about, msgspec.json.encode(value).decode())
    except PigError as error:
        return f"That did not reach your teacher. {error}"
    return ""
