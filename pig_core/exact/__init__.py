"""The methods behind the exact answers, one to a file.

For fixed strategies, `pig_core.chances` chooses among `independent`, `thresholds`, `head_to_head`,
`last_turn_match` and `round_by_round`. For perfect play, `solving` chooses among `race`,
`last_turn` and `rounds`, which all use `value_iteration`. `expected_value` is for one turn,
`length` is for a game's, and the rest serve those. docs/programming/methods.md compares them.
"""
