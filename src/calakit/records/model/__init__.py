"""A game as it is written, and as it was replayed."""
