"""The open experiment, its history and selection, and the worker that keeps results current."""
