"""Deals boards from a seed, so that players on one level get equally hard puzzles.

`rounds.py` is the way in. Difficulty is measured as *effort*, which `effort.py` defines.
"""
