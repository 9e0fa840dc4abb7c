"""A test fails on any notice that it did not expect, and on any that it expected and never saw.

A notice is a warning, a refusal or a toast. One that cut a page short starts "Stopped by".
"""

import re
from dataclasses import dataclass, field

ANY_THAT_LEAVES_THE_PAGE_WHOLE = "^(?!Stopped by )"


@dataclass
class Notices:
    allowed: list[str] = field(default_factory=list)
    awaited: set[str] = field(default_factory=set)

    def unexpected(self, shown):
        self.awaited -= {one for one in self.awaited for text in shown if re.search(one, text)}
        return [text for text in shown if not any(re.search(one, text) for one in self.allowed)]


this_test = Notices()


def expect_notice(*patterns):
    """From here to the end of the test, these may be shown, and each must be."""
    allow_notice(*patterns)
    this_test.awaited.update(patterns)


def allow_notice(*patterns):
    this_test.allowed.extend(patterns)
