"""HTML from Jinja templates, which escape all that they show.

A template lives beside the code that uses it, and is named by its path under `pages/`.
Short ones are macros of one file: "lab/macros:placing" is `placing` in `pages/lab/macros.html`.
"""

import re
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
SAFE_IN_URL = " =:/,.'"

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
    """One line of Markdown as HTML, with no links, images or raw HTML."""
    return Markup(_markdown.renderInline(markdown))


_templates.globals.update(words=words, rounding=rounding)
_templates.filters["markdown"] = inline


def render(template: str, /, **values: object) -> str:
    """Fill in a template, or call a macro, with these values."""
    path, _, macro = template.partition(":")
    found = _templates.get_template(f"{path}.html")
    return str(getattr(found.module, macro)(**values)) if macro else found.render(values)


def show(template: str, /, **values: object) -> None:
    st.html(render(template, **values))


@cache
def image(template: str, /, **values: object) -> str:
    """An SVG template as a data URL for an `img`, since `st.html` drops an `svg`."""
    return data_url(render(template, **values))


def data_url(svg: str) -> str:
    """An SVG as a data URL. Unlike `image` it caches nothing, so it suits one-off drawings."""
    return f"data:image/svg+xml,{quote(svg.strip(), safe=SAFE_IN_URL)}"


def _with_drawings(sheet: Path) -> str:
    """A style sheet, with each SVG file that it names written into it."""

    def written_in(named: re.Match[str]) -> str:
        svg = (sheet.parent / named[1]).read_text("utf-8")
        compact = re.sub(r"\n\s*", "", svg).replace('"', "'")
        return f'url("{data_url(compact)}")'

    return re.sub(r'url\("([\w/-]+\.svg)"\)', written_in, sheet.read_text("utf-8"))


@cache
def styles() -> str:
    """Every style sheet: those of `ui` first, so that a page's own can overrule them."""
    found = (path.relative_to(PAGES) for path in PAGES.rglob("*.css"))
    sheets = sorted(
        (path for path in found if "standalone" not in path.parts),
        key=lambda path: (path.parts[0] != "ui", path.parts),
    )
    return "\n".join(_with_drawings(PAGES / path) for path in sheets)
