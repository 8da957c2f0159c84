"""Tiles and styles, cut into the cell-sized pieces that maps are laid out with."""
