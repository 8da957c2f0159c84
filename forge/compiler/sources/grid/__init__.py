"""Grids, buildings and edges, laid out as scenes."""
