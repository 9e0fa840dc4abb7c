"""A live class: the teacher's pages and projector, and the student's page."""
