"""Nine rounds for one to four players."""
