"""The app: one script per page, the lessons, and what they share in `ui`."""
