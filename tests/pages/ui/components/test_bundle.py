"""tests/browser/test_bundle.py tries the same in a browser."""

import gzip
import json
import re
from concurrent.futures import ThreadPoolExecutor
from graphlib import TopologicalSorter
from threading import Barrier
from unittest.mock import Mock

import pytest
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from streamlit.testing.v1 import AppTest

from benchmarks.client import data_of
from pages.ui import markup
from pages.ui.components.kit import bundle
from tests.pages.driver import ENTRY

SCRIPTS = {name: path.read_text("utf-8") for name, path in bundle.modules().items()}


def components(app):
    return {one.proto.component_name: one.proto for one in app.get("bidi_component")}


def hand_over(app, session):
    events = [{"event": "snapshot", "value": {"items": {}, "session": session}}]
    name = f"$$STREAMLIT_INTERNAL_KEY_{components(app)['pig_tab'].id}__events"
    app._run(WidgetStates(widgets=[WidgetState(id=name, json_trigger_value=json.dumps(events))]))


@pytest.fixture
def new_session():
    return AppTest.from_file(str(ENTRY), default_timeout=60).run()


def test_a_new_session_is_sent_every_script_and_style_until_its_tab_answers(new_session):
    sent = json.loads(gzip.decompress(components(new_session)["pig_bundle"].bytes))
    assert sent == {"scripts": SCRIPTS, "styles": markup.styles()}
    hand_over(new_session, data_of(components(new_session)["pig_tab"])["session"])
    assert new_session.title
    assert "pig_bundle" not in components(new_session)


def test_no_page_is_drawn_for_scripts_that_know_only_an_earlier_session(new_session):
    hand_over(new_session, "earlier")
    assert set(components(new_session)) == {"pig_tab", "pig_bundle"}


@pytest.mark.parametrize("name", ["loader.js", "bundle.js"])
def test_the_version_changes_with_the_contents(monkeypatch, name):
    before = bundle.script.__wrapped__(name)
    monkeypatch.setattr(bundle, "_contents", lambda: b"{}")
    assert bundle.script.__wrapped__(name) != before


def test_a_class_that_arrives_at_once_waits_for_one_build(monkeypatch):
    monkeypatch.setattr(bundle, "modules", Mock(wraps=bundle.modules))
    bundle._contents.cache_clear()
    bell = Barrier(30)

    def arrive(_):
        bell.wait()
        return bundle._contents()

    with ThreadPoolExecutor(30) as everyone:
        assert len(set(everyone.map(arrive, range(30)))) == 1
    assert bundle.modules.call_count == 1


def test_every_module_that_a_script_names_is_there_and_none_is_in_a_cycle():
    named = re.compile(r"""["'`](#[\w/.-]+\.js)["'`]""")
    imported = re.compile(r'\b(?:from|import) "(#.+?)"')  # all that bundle.js links in advance
    assert {name for script in SCRIPTS.values() for name in named.findall(script)} <= {*SCRIPTS}
    TopologicalSorter({name: imported.findall(text) for name, text in SCRIPTS.items()}).prepare()
