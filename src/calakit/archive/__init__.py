"""Many files: finding and checking them, and selecting and counting their games."""
