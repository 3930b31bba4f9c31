"""Random numbers that are the same in Python, in WebAssembly and on every machine."""

from calakit.support.structs import Struct

LOW_63 = 0x7FFFFFFFFFFFFFFF


class Dice(Struct):
    """A seeded source of random numbers that compiled code can use."""

    def __init__(self, state: int = 0) -> None:
        self.state = state

    def seed(self, seed: int, game: int) -> None:
        """Start from a seed and a game's number.

        They are scrambled as in SplitMix64, so that games with near numbers are unrelated.
        """
        mixed = (seed + game * 0x1E3779B97F4A7C15) & LOW_63
        mixed = (mixed ^ mixed >> 30) * 0x3F58476D1CE4E5B9 & LOW_63
        mixed = (mixed ^ mixed >> 27) * 0x14D049BB133111EB & LOW_63
        self.state = mixed ^ mixed >> 31

    def roll(self, sides: int) -> int:
        """Return a number below `sides`, from the top of Knuth's congruential generator."""
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) & LOW_63
        return (self.state >> 32) * sides >> 31
