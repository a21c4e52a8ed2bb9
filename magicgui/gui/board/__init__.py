"""The one grid widget, and the painter that it shares with export and print."""
