"""How well an ensemble does."""
