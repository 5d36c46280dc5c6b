"""Boards, tiles and answers on paper, as SVG."""
