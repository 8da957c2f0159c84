"""Baked maps and pieces, written down as a bundle: ids, the atlas and the records."""
