"""Helps people who own the real game, with the tiles that are in their box."""
