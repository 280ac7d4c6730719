"""How a model that was fitted elsewhere comes in: ask it, read it, and compare the two."""
