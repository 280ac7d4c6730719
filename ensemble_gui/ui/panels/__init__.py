"""Forms and lists around the canvas."""
