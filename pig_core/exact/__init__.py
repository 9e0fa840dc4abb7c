"""The methods behind the exact answers, one to a file.

`pig_core.chances` chooses among `independent`, `thresholds` and `head_to_head`. `pig_core.solver`
uses `value_iteration`, `anderson` and `policy_iteration`. `expected_value` is for one turn, and
`markov` and `policy` serve the others. docs/programming/methods.md compares them.
"""
