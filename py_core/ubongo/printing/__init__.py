"""Draws boards, tiles and answers for printing, as SVG."""
