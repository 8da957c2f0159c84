"""Writing to the disk: whole files, one writer at a time, and never over a stranger's."""
