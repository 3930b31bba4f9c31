"""Questions about a game that take many moves to answer."""
