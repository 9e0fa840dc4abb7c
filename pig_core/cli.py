"""The `pig-lab` command: `streamlit run app.py` from any folder, with the same flags."""

import sys
from pathlib import Path


def main() -> None:
    from streamlit.web.cli import main as streamlit

    package = Path(__file__).resolve().parent
    in_wheel, in_clone = package / "_app" / "app.py", package.parent / "app.py"
    app = in_wheel if in_wheel.exists() else in_clone
    streamlit(["run", str(app), *sys.argv[1:]], prog_name="pig-lab")
