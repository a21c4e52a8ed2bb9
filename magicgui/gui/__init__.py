"""The window and all that draws."""
