"""The methods behind the exact answers, one to a file.

`pig_core.chances` chooses among `independent`, `thresholds` and `head_to_head`. `pig_core.solver`
uses `value_iteration`, `anderson` and `policy_iteration`. docs/methods.md compares them.
"""
