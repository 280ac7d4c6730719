"""Building blocks for the rest of the window."""
