"""The settings beside the canvas."""
