"""Marks: what each student in a class has done, for their teacher alone."""
