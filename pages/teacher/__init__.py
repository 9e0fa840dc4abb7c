"""Plans and sheets: routes, their timed plans, and the packs to print."""
