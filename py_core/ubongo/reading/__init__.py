"""Turns puzzle text into a puzzle. Start reading at `reader.py`.

A "mark" is a character of a drawing. The "tiles line" is the line that lists the tiles.
"""
