"""Maps that are drawn in an editor. A reader gives `model.py`, and the rest makes a scene of it."""
