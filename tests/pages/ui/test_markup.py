"""Calling the macros of a template."""

from pages.ui import markup
from pig_core import Rules


def test_a_macro_is_called_by_name_and_escapes_its_arguments() -> None:
    html = markup.render("ui/components/dice/dice:die", rules=Rules(), face=4, label="<b>")
    assert type(html) is str
    assert 'data-face="4" role="img" aria-label="&lt;b&gt; 4"' in html
