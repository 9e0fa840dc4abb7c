"""Strategies that students write as text: `tokens`, then `sentences`, then `parser`."""

from pig_core.written_rule.parser import parse_rule

__all__ = ["parse_rule"]
