"""One self-contained HTML page that replays games from the engine's events."""
