"""The `pig-lab` command: `streamlit run app.py` from any folder, with the same flags."""

import runpy
import sys
from pathlib import Path

HELP = """\
pig-lab                      Start Pig Lab, and say what to open
pig-lab --server.port 8502   The same, with any option from `streamlit run --help`
pig-lab classes link         Get back in to your classes
pig-lab classes --help       List, recover or delete live classes

PIG_LAB_DATA names the folder that keeps the classes.
PIG_LAB_TEACHER_PASSWORD, if set, is asked for when a class is started. Without it,
only a browser on this computer can start one."""


def main() -> None:
    if sys.argv[1:2] == ["classes"]:
        del sys.argv[1]
        runpy.run_module("pig_core.classroom", run_name="__main__")
        return
    if "--help" in sys.argv:
        print(HELP)
        return

    from streamlit.web.cli import main as streamlit

    package = Path(__file__).resolve().parent
    in_wheel, in_clone = package / "_app" / "app.py", package.parent / "app.py"
    app = in_wheel if in_wheel.exists() else in_clone
    streamlit(["run", str(app), *sys.argv[1:]], prog_name="pig-lab")
