"""Text to transcripts, and replayed games to text."""
