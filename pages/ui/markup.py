"""HTML from templates, which escape all that they show.

A template lives beside the code that uses it, and is named by its path under `pages/`.
"""

from functools import cache
from pathlib import Path
from urllib.parse import quote

import jinja2
import streamlit as st
from markdown_it import MarkdownIt
from markupsafe import Markup

import pages
from pig_core import rounding, words

PAGES = Path(pages.__file__).parent

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PAGES),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_markdown = MarkdownIt("commonmark", {"html": False}).disable(["link", "image", "autolink"])


def inline(markdown: str) -> Markup:
    return Markup(_markdown.renderInline(markdown))


_templates.globals.update(words=words, rounding=rounding)
_templates.filters["markdown"] = inline


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)


def show(template: str, /, **values: object) -> None:
    st.html(render(template, **values))


@cache
def image(template: str, /, **values: object) -> str:
    """A template of SVG as an address for an `img`, since `st.html` drops an `svg`."""
    return f"data:image/svg+xml,{quote(render(template, **values).strip(), safe=' =:/,.')}"


@cache
def styles() -> str:
    """Every style sheet: those of `ui` first, so that a page's own can overrule them."""
    found = (path.relative_to(PAGES) for path in PAGES.rglob("*.css"))
    sheets = sorted(
        (path for path in found if "standalone" not in path.parts),
        key=lambda path: (path.parts[0] != "ui", path.parts),
    )
    return render("ui/styles", sheets=[(PAGES / path).read_text("utf-8") for path in sheets])
