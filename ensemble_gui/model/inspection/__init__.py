"""Looks inside a trace, to say why each round did what it did."""
