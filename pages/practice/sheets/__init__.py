"""Practice on paper: sheets in several versions, each with its key."""

from pages.practice.sheets.panel import show
from pages.practice.sheets.printed import Printed, of_questions, page_count, pages

__all__ = ["Printed", "of_questions", "page_count", "pages", "show"]
