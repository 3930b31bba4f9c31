"""Web pages: to replay games, to play on and to print, and a whole site of an archive."""
