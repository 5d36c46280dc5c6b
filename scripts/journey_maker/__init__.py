"""Finds the journey's puzzles and writes their tables, for scripts/make_journey.py.

The journey has twelve lands. A stop is a puzzle on a land's path, and a detour one beside it.
Effort is a puzzle's difficulty: the mean number of placements that a model player tries.
"""
