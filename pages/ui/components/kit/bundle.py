"""All our scripts and styles, sent once to each new session. `bundle.js` is the browser's half.

They travel on Streamlit's socket, so they always come from the process that runs the tab's Python,
whatever serves the first page, and cannot fail apart from the connection.
"""

import gzip
from hashlib import sha256
from pathlib import Path

import msgspec
import streamlit as st
from cachetools.func import lru_cache  # unlike functools', a whole class waits for one build
from streamlit.components.v2.types import ComponentRenderer

from pages.ui import markup

HERE = Path(__file__).parent


def modules() -> dict[str, Path]:
    """Every script of the app, by the name that imports it: `#` and its path under `pages/`."""
    found = (path.relative_to(markup.PAGES) for path in sorted(markup.PAGES.rglob("*.js")))
    in_app = (path for path in found if "standalone" not in path.parts)
    return {f"#{path.as_posix()}": markup.PAGES / path for path in in_app}


@lru_cache
def _contents() -> bytes:
    scripts = {name: path.read_text("utf-8") for name, path in modules().items()}
    return msgspec.json.encode({"scripts": scripts, "styles": markup.styles()})


@lru_cache
def _gzipped() -> bytes:
    return gzip.compress(_contents(), mtime=0)


@lru_cache
def script(name: str) -> str:
    """A script for Streamlit itself to run, with the bundle's hash in place of `__VERSION__`."""
    version = sha256(_contents()).hexdigest()[:12]
    return (HERE / name).read_text("utf-8").replace("__VERSION__", version)


@lru_cache
def _component() -> ComponentRenderer:
    return st.components.v2.component("pig_bundle", js=script("bundle.js"), isolate_styles=False)


def send() -> None:
    _component()(key="bundle", data=_gzipped())
