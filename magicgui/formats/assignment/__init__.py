"""A programming assignment on disk: its cases, its students' outputs, and their marks."""
