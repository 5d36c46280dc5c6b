"""Seeded boards of even effort."""
