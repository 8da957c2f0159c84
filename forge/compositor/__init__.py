"""Draws a bundle in its light. Renders, exports and the checker all take their light from here."""
