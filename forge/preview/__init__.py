"""Pictures of a bundle."""
