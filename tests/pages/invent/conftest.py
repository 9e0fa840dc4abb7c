from tests.pages.live_class.conftest import folder

__all__ = ["folder"]
