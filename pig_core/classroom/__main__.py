"""The `pig-lab classes` command, which manages classes from the server's terminal."""

import argparse
import sys
from datetime import date, datetime
from pathlib import Path
from urllib.parse import urlsplit

from pig_core.classroom import backups, database, files, restoring
from pig_core.classroom.admin import LINK_MINUTES, Admin, Summary
from pig_core.classroom.class_names import for_terminal
from pig_core.classroom.codes import tidy_code
from pig_core.classroom.teachers import USUAL_ADDRESS, link_to
from pig_core.errors import InputError, PigError, StorageError
from pig_core.words import plural


def list_classes(admin: Admin) -> None:
    if not (found := admin.classes()):
        print(admin.no_classes)
        return
    print("Code    Students  Last used         Kept until  Name")
    for one in found:
        used = datetime.fromtimestamp(one.used)
        dates = f"{used:%Y-%m-%d %H:%M}  {one.kept_until}"
        print(f"{one.code}  {one.students:8}  {dates}  {for_terminal(one.name)}")
    print(f"\n{len(found):,} in all, kept in {admin.path}")


def issue_link(admin: Admin, code: str | None, address: str) -> None:
    if code is None:
        secret = admin.link_to_all()
        print("This link lets you back in to every class on this computer.")
        print("It shuts nobody out. To stop a key that was seen, add a class's code.")
    else:
        secret = admin.link_to_one(code)
        print(f"{_title(admin.find(code))} has a new link. Its old keys and links have stopped.")
    print(f"\n    {link_to(address, secret)}\n")
    print(f"Open it in the teacher's browser. It works once, in the next {LINK_MINUTES} minutes.")


def delete_class(admin: Admin, code: str, sure: bool) -> None:
    found = admin.find(code)
    title, students = _title(found), plural(found.students, "student")
    if sure or _agrees(f"Delete {title}, with {students} and all they sent?"):
        admin.delete(code)
        print(f"{title} is deleted.")
    else:
        raise InputError("Nothing was deleted. Answer yes, or add --yes.")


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


def restore(admin: Admin, path: Path, sure: bool) -> None:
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
    if not (sure or _agrees("\nPut these classes back as they were then?")):
        raise InputError("Nothing was restored. Answer yes, or add --yes.")
    copy = restoring.restore(admin.database, backup)
    print(f"\nThey are restored, in {admin.path}")
    print("If a teacher cannot see theirs, `pig-lab classes link CODE` lets them in.")
    if copy:
        print(f"To undo that, restore {copy}")


def _title(one: Summary) -> str:
    return f"{for_terminal(one.name)} ({one.code})"


def _agrees(question: str) -> bool:
    try:
        answer = input(f"{question} (yes/no) ")
    except (EOFError, KeyboardInterrupt):
        print()
        return False
    return answer.strip().lower() in ("y", "yes")


def web_address(typed: str) -> str:
    url = urlsplit(typed if "://" in typed else f"http://{typed}")
    path = url.path.rstrip("/").removesuffix("/class").removesuffix("/lead")
    return f"{url.scheme}://{url.netloc}{path}"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pig-lab classes",
        description="Look after the live classes on this computer. Pig Lab can be running.",
        epilog="If Pig Lab is started with PIG_LAB_DATA, give this command the same.",
    )
    actions = parser.add_subparsers(dest="action")
    actions.add_parser("list", help="list the classes (the default)")
    link = actions.add_parser("link", help="print a link that lets a teacher back in")
    delete = actions.add_parser("delete", help="delete a class, with all that its students sent")
    delete.add_argument("code", type=tidy_code, help="the class code")
    link.add_argument(
        "code",
        type=tidy_code,
        nargs="?",
        help="one class, which its old keys then stop opening (default: every class)",
    )
    link.add_argument(
        "--address",
        type=web_address,
        default=USUAL_ADDRESS,
        help="where the teacher opens Pig Lab (default: %(default)s)",
    )
    backup = actions.add_parser("backup", help="save every class to a file")
    backup.add_argument(
        "file", type=Path, nargs="?", default=Path(), help="a new file, or a folder (default: .)"
    )
    restore = actions.add_parser("restore", help="put a backup's classes back as they were")
    restore.add_argument("file", type=Path, help="the backup")
    for action in (delete, restore):
        action.add_argument("--yes", action="store_true", help="do not ask first")
    return parser


def main() -> None:
    asked, admin = _parser().parse_args(), Admin(database.default_path())
    try:
        if asked.action == "link":
            issue_link(admin, asked.code, asked.address)
        elif asked.action == "delete":
            delete_class(admin, asked.code, asked.yes)
        elif asked.action == "backup":
            back_up(admin, asked.file)
        elif asked.action == "restore":
            restore(admin, asked.file, asked.yes)
        else:
            list_classes(admin)
    except StorageError:
        sys.exit(1)  # it has been logged, which is to this terminal
    except PigError as error:
        sys.exit(str(error))
    except BrokenPipeError:  # as with `| head`
        sys.stderr.close()


if __name__ == "__main__":
    main()
