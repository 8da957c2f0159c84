"""Bakes the sun and the lamplight as grids of light tiles, from the bodies on each map."""
