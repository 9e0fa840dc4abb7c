"""A signed-in student's work, as this session holds it, and which items are part of it.

The class has the one copy. A change waits in the browser until `shell/sync.py` has sent it,
under a name that says whose sign-in made it.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from pages.ui.state import session
from pages.ui.state.browser_storage import PRIVATE, Items, storage
from pig_core.classroom.work_key import key_named

UNSENT = f"{PRIVATE}unsent/"
DELETED = "null"  # stands for an item that is to be deleted
OF_THE_DEVICE = ("rules", "class-seed")  # which links and teachers set, for whoever is there


class SignIn(NamedTuple):
    """A student on one device: their class's code, and the device's secret token."""

    code: str
    token: str

    def unsent_name(self, name: str) -> str:
        return f"{UNSENT}{self.code}/{self.token}/{name}"


Unsent = dict[str, str | None]


def unsent() -> dict[SignIn, Unsent]:
    """The changes that wait in this browser, by the sign-in that made them."""
    found: dict[SignIn, Unsent] = {}
    for path, text in storage().texts.items():
        if path.startswith(UNSENT) and path.count("/") >= 3 and not storage().is_damaged(path):
            _, code, token, name = path.split("/", 3)
            found.setdefault(SignIn(code, token), {})[name] = None if text == DELETED else text
    return found


@dataclass(kw_only=True)
class ClassFolder(Items):
    """This session's copy of a student's work. A write also waits in the browser, as unsent."""

    sign_in: SignIn
    revision: int | None  # the class's, when it last matched this. None if it no longer does
    last_press: str
    fetched: float = 0  # when the sign-in was last checked
    withheld: Unsent = field(default_factory=dict)  # changes that the student has not let it keep

    def write(self, name: str, text: str | None) -> None:
        super().write(name, text)
        storage().write(self.browser_name(name), text or DELETED)

    def browser_name(self, name: str) -> str:
        return self.sign_in.unsent_name(name)

    def merge(self, changes: Unsent) -> None:
        """Take in changes that the browser already has."""
        for name, text in changes.items():
            if self.texts.get(name) != text:
                super().write(name, text)


def folder() -> ClassFolder | None:
    found: ClassFolder | None = session.get("class-folder")
    return found


def set_folder(opened: ClassFolder | None) -> None:
    session.put("class-folder", opened)


def my_work() -> Items:
    """The signed-in student's work, or else the guest's in this browser."""
    return folder() or storage()


def is_private(name: str) -> bool:
    """Whether an item must not leave this browser."""
    key = key_named(name)
    return bool(key.projector) if key else name.startswith(PRIVATE)


def home_of(name: str) -> Items:
    """Where an item is kept: with the device, or with the work of whoever is here."""
    return storage() if name in OF_THE_DEVICE or is_private(name) else my_work()
