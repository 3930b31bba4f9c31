"""The board as data, and the state of a game on it."""
