"""For teachers: routes, their timed plans, and the packs to print."""
