"""The steps by which `reader` turns text into a puzzle."""
