"""Show, explore and teach magic squares."""

__version__ = "1.0.0"
