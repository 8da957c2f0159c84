"""Proves that other environments build the same bytes. See docs/portability.md."""
