"""Tests that start a real server, with no browser."""
