"""Shapes, tiles and puzzles: how to read, check and solve them."""
