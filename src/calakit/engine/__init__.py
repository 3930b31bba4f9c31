"""A `Ruleset` to positions, moves and events. No I/O, and no game by name."""
