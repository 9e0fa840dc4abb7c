"""For teachers: routes, plans, worksheets and keys."""
