"""The commands' findings, as text and as JSON."""
