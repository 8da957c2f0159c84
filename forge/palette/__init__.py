"""Ramps proposed from the colours of finished art."""
