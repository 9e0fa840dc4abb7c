"""The app: a folder for each page, with its templates, styles and scripts. `ui` is shared."""
