"""Streamlit's command, for a server so busy that the output of several runs leaves it together."""

from streamlit.runtime import runtime
from streamlit.web import cli

if __name__ == "__main__":
    assert runtime.MESSAGE_FLUSH_INTERVAL_SECS
    runtime.MESSAGE_FLUSH_INTERVAL_SECS = 0.7
    cli.main()
