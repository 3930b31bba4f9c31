"""Many files: finding them, checking them and reformatting them."""
