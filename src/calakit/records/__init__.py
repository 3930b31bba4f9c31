"""Text to transcripts and back, and a transcript with its rules to a verdict."""
