"""The Puzzles tab: a table of cards to drag or tap, with marking and hints."""
