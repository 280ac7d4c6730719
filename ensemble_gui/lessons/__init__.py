"""Lessons as data files. This module stays light, as the window imports it at start-up."""

LESSON_SUFFIX = ".toml"
