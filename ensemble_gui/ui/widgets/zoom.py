"""Enlarges a view for the stage."""

from PySide6.QtWidgets import QWidget


def enlarge(view: QWidget, zoom: float) -> None:
    """Scale the type, lines and markers of everything in the view. 1 is the usual size."""
    for part in view.findChildren(QWidget):
        if set_zoom := getattr(part, "set_zoom", None):
            set_zoom(zoom)
