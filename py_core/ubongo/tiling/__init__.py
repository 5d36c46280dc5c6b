"""Grids, tiles and puzzles, and how to check and solve them."""
