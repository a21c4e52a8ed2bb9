"""A listing with its lit line, on screen or in a picture."""
