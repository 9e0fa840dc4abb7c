"""Dates, and the browser's time zone, which may not be the server's."""

from datetime import date, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import streamlit as st


def zone() -> tzinfo:
    try:
        return ZoneInfo(st.context.timezone or "")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return timezone(-timedelta(minutes=(st.context.timezone_offset or 0)))


def format_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
