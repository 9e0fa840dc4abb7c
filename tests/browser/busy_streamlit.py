"""Streamlit's command, for a server so busy that the output of several runs leaves it together."""

from streamlit.runtime import runtime
from streamlit.web import cli

from tests.browser.seeded_streamlit import count_this_start, seed_each_browser

if __name__ == "__main__":
    assert runtime.MESSAGE_FLUSH_INTERVAL_SECS
    runtime.MESSAGE_FLUSH_INTERVAL_SECS = 0.7
    seed_each_browser(count_this_start())
    cli.main()
