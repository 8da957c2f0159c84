"""Gives what stands a height and a depth, from its flat picture.

A pixel on screen row y that is z above the ground stands over ground row y + z.
"""
