"""Strategies that students write as text, read by `tokens`, then `sentences`, then `parser`."""

from pig_core.rule_words.tokens import RuleError

__all__ = ["RuleError"]
