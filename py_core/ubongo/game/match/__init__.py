"""Rounds for one to four players."""
