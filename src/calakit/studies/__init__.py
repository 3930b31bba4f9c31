"""Studies that take many moves: simulating, annotating, comparing and illustrating."""
