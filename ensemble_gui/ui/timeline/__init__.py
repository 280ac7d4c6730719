"""The controls that step through the members."""
