"""What is undocumented is used in one package, where each use names its test.

This checks Python, CSS and HTML. tests/eslint/rules.js does the same for scripts.
"""

import ast
import re
from types import ModuleType

import pytest
import streamlit as st

from pages.ui.markup import PAGES

ROOT = PAGES.parent
UNDOCUMENTED = PAGES / "ui/undocumented"
APP = [
    ROOT / "app.py",
    *(path for path in PAGES.rglob("*") if path.suffix in (".py", ".css", ".html")),
]
INSIDE = sorted(path for path in APP if UNDOCUMENTED in path.parents)

DOCUMENTED_MODULES = {
    *("streamlit", "streamlit.typing", "streamlit.column_config"),
    *("streamlit.components", "streamlit.components.v2", "streamlit.components.v2.types"),
    *("plotly", "plotly.graph_objects"),
}
NAMED_TUPLE = {"_replace", "_asdict", "_fields", "_make"}
INSIDES_OF_THE_PAGE = re.compile(
    r"""
      data-test | dataset\.test | data-stale | data-baseweb | data-st- | st-emotion
    | \bst[A-Z]\w+                                   # Streamlit's classes; st-key-* is documented
    | :has\(>[^)]*st-key- | st-key-[^\s{]+\s*>       # the wrappers around and inside a container
    | st-key-[^{\n]*\[role=                          # the parts of a widget
    | _stcore | /static/js | /media/ | WebSocket\.prototype
    | js-plotly | (?:window|parent|top|globalThis)\.Plotly
    """,
    re.VERBOSE,
)
UNDER_TEST = re.compile(r"pytest|app_?test|unittest|webdriver|playwright|\btests\.\w", re.I)


def private_python(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=names):
                yield from (one.name for one in names if is_undocumented(one.name))
            case ast.ImportFrom(module=module, names=names) if module and is_undocumented(module):
                yield module
            case ast.ImportFrom(module="streamlit", names=names):
                yield from (one.name for one in names if is_hidden_in_streamlit(one.name))
            case ast.Attribute(value=ast.Name("st"), attr=name) if is_hidden_in_streamlit(name):
                yield f"st.{name}"
            case ast.Attribute(value=owner, attr=name) if ast.unparse(owner) not in ("self", "os"):
                yield from filter(is_private, [name])
            case ast.Call(func=ast.Name("getattr"), args=[_, ast.Constant(name), *_]):
                yield from filter(is_private, [name])


def is_undocumented(module):
    return module.split(".")[0] in ("streamlit", "plotly") and module not in DOCUMENTED_MODULES


def is_hidden_in_streamlit(name):
    value = getattr(st, name, None)
    is_module = value is None or isinstance(value, ModuleType)
    return is_private(name) or (is_module and is_undocumented(f"streamlit.{name}"))


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLE


def undocumented_uses(suffix, text):
    return INSIDES_OF_THE_PAGE.findall(text) + list(private_python(text) if suffix == ".py" else [])


def test_nothing_undocumented_is_used_elsewhere():
    found = [
        f"{path.relative_to(ROOT)}: {use}"
        for path in APP
        if path not in INSIDE
        for use in undocumented_uses(path.suffix, path.read_text("utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".py", "from streamlit.proto import BackMsg_pb2"),
        (".py", "from streamlit import runtime"),
        (".py", "import plotly.basedatatypes"),
        (".py", "st.config.is_manually_set('server.port')"),
        (".py", "st.container()._cursor"),
        (".py", "getattr(loop, '_proactor', None)"),
        (".html", "<script>document.querySelector('.stApp')</script>"),
        (".html", "<script>window.Plotly.restyle(plot)</script>"),
        (".css", '[data-testid="x"] { color: red; }'),
        (".css", "div:has(> .st-key-x) { color: red; }"),
        (".css", ".st-key-x > div { color: red; }"),
    ],
)
def test_such_a_use_would_be_noticed(suffix, text):
    assert undocumented_uses(suffix, text)


@pytest.mark.parametrize("path", INSIDE, ids=lambda path: path.name)
def test_each_use_names_a_test_that_exists(path):
    tests = "".join(one.read_text("utf-8") for one in (ROOT / "tests").rglob("test_*.py"))
    named = re.findall(r"\btest_\w+\b(?!\.py)", path.read_text("utf-8"))
    assert named
    assert [name for name in named if f"def {name}(" not in tests] == []


def test_the_app_does_not_ask_whether_it_is_under_test():
    assert [path for path in APP if UNDER_TEST.search(path.read_text("utf-8"))] == []
