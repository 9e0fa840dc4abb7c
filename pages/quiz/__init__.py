"""The quizzes before and after the unit: the same skills, with other numbers."""
