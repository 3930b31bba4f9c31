"""Game records: reading them, replaying them under their rules, and writing them."""
