"""What surrounds every page: the menu, the heading, notices, the class, and waiting."""
