"""Reads LDtk's files into the model of drawn maps. `reader.py` is the way in."""
