"""Gives the pieces a spring, an autumn and a winter."""
