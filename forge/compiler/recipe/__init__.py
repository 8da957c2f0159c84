"""YAML with positions, read into a typed model."""
