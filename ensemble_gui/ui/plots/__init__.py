"""The canvas and the charts."""
