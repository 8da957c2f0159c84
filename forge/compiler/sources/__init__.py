"""Where maps come from. Each source lays its maps out as scenes."""
