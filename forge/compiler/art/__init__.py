"""Ramps, sheets and pictures."""
