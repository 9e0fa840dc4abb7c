"""The methods behind the exact answers. `pig_core.chances` chooses among those for whole games."""
