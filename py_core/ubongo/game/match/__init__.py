"""The rules of a match, which is a series of rounds for one to four players."""
