"""Web pages of one file each: to replay games, to play on, and to print."""
