"""A solo run: one puzzle after another on one clock."""
