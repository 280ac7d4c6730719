"""Data and experiments, in and out of files."""
