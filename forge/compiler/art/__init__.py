"""NamedRamps, sheets and pictures."""
