"""The files that `forge init` writes."""
