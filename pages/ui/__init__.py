"""What the pages share. `web` has the styles and scripts, and `templates` the HTML."""
