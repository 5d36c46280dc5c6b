"""For teachers: making puzzles, and collecting the results of a class."""
