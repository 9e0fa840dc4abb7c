"""`pig-lab classes backup` and `pig-lab classes restore`."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from pig_core.classroom import backups, files, restoring
from pig_core.classroom.admin import Admin
from pig_core.classroom.names import for_terminal
from pig_core.errors import InputError


def back_up(admin: Admin, path: Path) -> None:
    if not admin.classes():
        raise InputError(admin.no_classes)
    data = backups.of_everything(admin.database)
    try:
        path = path / backups.file_name() if path.is_dir() else path
        if not path.suffix:
            raise InputError(
                f"There is no folder {path}. Make it, or name a file, such as backup.sqlite3."
            )
        if path.exists():
            raise InputError(f"There is a file called {path} already. Choose a new name.")
        files.write(path, data)
    except OSError as error:
        raise InputError(f"The backup cannot be saved as {path} ({error.strerror}).") from None
    print(f"Every class is backed up in {path.absolute()}")
    print("It has students' names, work and card codes, so keep it private.")


def restore(admin: Admin, path: Path, agrees: Callable[[str], bool]) -> None:
    try:
        backup = backups.read(path.read_bytes())
    except OSError as error:
        raise InputError(f"The backup {path} cannot be read ({error.strerror}).") from None
    print("Code    Students  Last used   Name")
    here = {one.code for one in admin.classes()}
    for one in backup.classes:
        effect = "replaces the class that is here" if one.code in here else "is added"
        day, name = date.fromtimestamp(one.used), for_terminal(one.name)
        print(f"{one.code}  {one.students:8}  {day}  {name}: {effect}")
    if not agrees("\nPut these classes back as they were then?"):
        raise InputError("Nothing was restored. Answer yes, or add --yes.")
    copy = restoring.restore(admin.database, backup)
    print(f"\nThey are restored, in {admin.path}")
    print("If a teacher cannot see theirs, `pig-lab classes link CODE` lets them in.")
    if copy:
        print(f"To undo that, restore {copy}")
