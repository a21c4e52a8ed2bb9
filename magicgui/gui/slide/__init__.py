"""A frame laid out and painted, for the window, the projector and files; and its player."""
