"""The canvas's tools. To add one, subclass `Tool` and name it in `TOOLS`."""

from ensemble_gui.ui.canvas.tools.base import Pointer, Tool
from ensemble_gui.ui.canvas.tools.drawing import Add, Brush, Erase, Relabel
from ensemble_gui.ui.canvas.tools.moving import Move, Pan, Probe

TOOLS: tuple[type[Tool], ...] = (Move, Add, Brush, Erase, Relabel, Probe, Pan)

__all__ = ["TOOLS", "Add", "Move", "Pan", "Pointer", "Probe", "Tool"]
