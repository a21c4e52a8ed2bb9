"""A lesson's slide of words alone. It has no place in the row of tabs."""
