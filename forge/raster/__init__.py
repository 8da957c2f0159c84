"""Pixels and grids as arrays, whatever they show: PNG files, regions and hashes."""
