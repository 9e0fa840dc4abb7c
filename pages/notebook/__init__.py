"""My notebook: a student's own work, to read, hand in or carry away."""
