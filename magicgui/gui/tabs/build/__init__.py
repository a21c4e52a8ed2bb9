"""The Build tab: a square of any order, its construction, and ways to explore it."""
