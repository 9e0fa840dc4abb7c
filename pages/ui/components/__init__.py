"""A folder for each component, with its Python, script, HTML and CSS. Start at `kit`."""
