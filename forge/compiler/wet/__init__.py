"""Where rain darkens the ground and leaves puddles."""
