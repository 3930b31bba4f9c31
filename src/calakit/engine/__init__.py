"""The interpreter, which is the specification: moves, events and error messages. No I/O."""
