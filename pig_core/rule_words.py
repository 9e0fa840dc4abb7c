"""Programs import `RuleError` from here, so this name stays."""

from pig_core.written_rule.tokens import RuleError

__all__ = ["RuleError"]
