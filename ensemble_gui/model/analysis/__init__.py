"""Deeper looks at a fitted ensemble."""
