"""Lessons in the window. Only the menu is imported before one is opened."""
