"""The stages that work out shadows, lights and doors, a file each."""
