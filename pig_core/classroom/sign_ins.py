"""Students' sign-ins: one for each device, which ends with the period unless it is their own."""

import time
from contextlib import suppress

from sqlalchemy import Connection, func, or_, select

from pig_core.classroom import access, codes, conduct, deals, register, stand_up_games
from pig_core.classroom.access import THIS_SIGN_IN, Member, Room, this_sign_in
from pig_core.classroom.database import Repository, hashed, put
from pig_core.classroom.schema import sign_ins, students
from pig_core.errors import NotAllowedError, TooLargeError

IDLE_MINUTES = 45  # with no action by the student or their teacher, a sign-in lapses
RENEW_EVERY = 300  # seconds

_UPDATE = sign_ins.update().where(THIS_SIGN_IN)
_RENEW = _UPDATE.values(count=sign_ins.c.count + 1)  # or a tab would wake at the old deadline


class CardNeededError(NotAllowedError):
    """A card is needed, since whoever typed the class's code may be on its list already."""

    def __init__(self, room: Room) -> None:
        super().__init__("Type the code on your card.")
        self.code, self.name = room.code, room.name


class SignIns(Repository):
    def walk_in(self, code: str, token: str, is_new: bool = False) -> Member:
        """Join a class as a new student. Asking again with the same token adds nobody.

        Unless they say that they are new, this is refused while anyone could be coming back.
        """
        with self._transaction() as db:
            if (room := access.find_room(db, code)) is None:
                raise codes.UnknownCodeError("No class has that code. Check it with your teacher.")
            with suppress(NotAllowedError):
                return access.member(db, code, token)
            if not is_new and _anyone_may_return(db, code):
                raise CardNeededError(room)
            if room.plan.locked:
                raise NotAllowedError("This class is locked. Ask your teacher to unlock it.")
            try:
                (student,) = register.enrol(db, code, [""])
            except TooLargeError:
                raise TooLargeError("This class is full. Ask your teacher to make room.") from None
            return _begin(db, code, token, student, walked_in=True)

    def with_card(self, card: str, token: str) -> Member:
        """Sign a device in as the student who has this card, even in a locked class."""
        is_return_code = (students.c.return_hash == hashed(card)) & (
            students.c.return_expires > time.time()
        )
        query = select(students).where(or_(students.c.card == card, is_return_code))
        with self._transaction() as db:
            if (student := db.execute(query).first()) is None:
                raise codes.UnknownCodeError(
                    "No card has that code. Check it, or ask your teacher."
                )
            if student.card == card and not student.has_card:
                db.execute(students.update().filter_by(id=student.id), {"has_card": True})
            return _begin(db, student.code, token, student.id, walked_in=student.card != card)

    def member(self, code: str, token: str) -> Member:
        """The student whom a device is signed in as. Asking keeps the sign-in from lapsing."""
        with self._transaction(writes=False) as db:
            found = access.member(db, code, token)
        if abs(found.active_until - _active_until()) < RENEW_EVERY:
            return found
        return self._change(code, token)

    def set_own_device(self, code: str, token: str, is_own: bool) -> None:
        self._change(code, token, own_device=is_own)

    def sign_out(self, code: str, token: str, by_student: bool = False) -> None:
        """End one device's sign-in. The student stays on the list, with all their work.

        It is `by_student` if they chose to go, and not if the next person at the device did it.
        """
        with self._transaction() as db:
            student = (member := access.member(db, code, token)).number
            db.execute(_UPDATE, this_sign_in(code, token) | {"ended": "switched"})
            if (student, "away") in ((one.number, one.status) for one in access.everyone(db, code)):
                deals.note_left(db, code, student)
                stand_up_games.note_left(db, code)
                if by_student:
                    conduct.note_leaving(db, member)

    def _change(self, code: str, token: str, **columns: object) -> Member:
        with self._transaction() as db:
            access.member(db, code, token)
            renewed = {"active_until": _active_until()}
            db.execute(_RENEW, this_sign_in(code, token) | renewed | columns)
            return access.member(db, code, token)


def end_period(db: Connection, code: str) -> None:
    """Sign out a class's shared devices, and count nobody as here."""
    active = (sign_ins.c.code == code, sign_ins.c.ended == "", sign_ins.c.active_until > 0)
    db.execute(sign_ins.update().where(*active, ~sign_ins.c.own_device).values(ended="period"))
    db.execute(sign_ins.update().where(*active).values(active_until=0))


def _active_until() -> float:
    return time.time() + IDLE_MINUTES * 60


def _begin(db: Connection, code: str, token: str, student: int, walked_in: bool) -> Member:
    row = {"student": student, "active_until": _active_until(), "walked_in": walked_in}
    put(db, sign_ins, code=code, token_hash=hashed(token), **row)
    access.update_room(db, code)
    conduct.note_return(db, member := access.member(db, code, token))
    return member


def _anyone_may_return(db: Connection, code: str) -> bool:
    """Whether anyone on the list is not still at the shared device at which they walked in."""
    seated = select(sign_ins).where(
        sign_ins.c.student == students.c.id,
        access.IS_ACTIVE,
        sign_ins.c.walked_in,
        ~sign_ins.c.own_device,
    )
    query = select(func.count()).where(students.c.code == code, ~seated.exists())
    return bool(db.scalar(query, {"now": time.time()}))
