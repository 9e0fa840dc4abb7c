"""Class lists pasted from a spreadsheet: reading the names, and finding which are new."""
