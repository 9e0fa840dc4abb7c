"""Live class: the teacher's console, and a student's desk."""
