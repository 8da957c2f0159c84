"""A map laid out, whichever source it came from."""
