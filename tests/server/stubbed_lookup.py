"""Streamlit's command, for a server that notes each lookup of its own address, and makes none."""

import os
from pathlib import Path

from streamlit import net_util
from streamlit.web import cli

LOOKED_UP = "looked-up"  # a file in the data folder


def note_lookup() -> None:
    Path(os.environ["PIG_LAB_DATA"], LOOKED_UP).touch()


if __name__ == "__main__":
    for name in ("get_external_ip", "get_internal_ip"):
        assert hasattr(net_util, name)
        setattr(net_util, name, note_lookup)
    cli.main()
