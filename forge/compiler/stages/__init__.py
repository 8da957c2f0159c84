"""The steps of `pipeline.py` that draw on several rooms, and the values that they return."""
