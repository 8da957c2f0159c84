"""Other programs' files, turned into pixels and colours."""
