"""The readers and writers of .bcr, JSON, OGN and the other formats of records."""
