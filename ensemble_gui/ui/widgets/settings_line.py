"""A method's main settings side by side."""

from PySide6.QtWidgets import QLayout, QWidget

from ensemble_gui.model.settings import Range, Settings, settings_of
from ensemble_gui.ui.widgets.basic import Choice, framed, label, row
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.forms import Path, Rows, SettingsForm, value_at

ARROWS = 34  # The width of a number box that is not text.


class _Cells(Rows):
    """Keeps each control apart, with a name only where its value does not speak for itself."""

    def __init__(self) -> None:
        super().__init__()
        self.cells: list[QWidget] = []

    def add(self, control: QWidget, name: str = "") -> None:
        control.setObjectName(f"line.{control.objectName()}")
        if isinstance(control, Choice):
            control.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
            cell = row(control)
        else:
            assert isinstance(control, NumberBox)
            texts = "0.000", control.specialValueText()
            control.setFixedWidth(ARROWS + max(map(control.fontMetrics().horizontalAdvance, texts)))
            cell = row(label(name), control)
        cell.setContentsMargins(8, 0, 0, 0)
        self.addWidget(frame := framed(cell), 0, len(self.cells))
        self.cells.append(frame)
        frame.hide()


class SettingsLine(SettingsForm):
    """The number of members comes first. Whoever knows the room says which are shown."""

    has_sliders = False
    _cells: tuple[QWidget, ...] = ()

    def _rebuild(self) -> None:
        self._cells = ()
        super()._rebuild()

    def _section(self, path: Path) -> QLayout:
        line = _Cells()
        line.setSpacing(0)
        line.setColumnMinimumWidth(0, 0)
        self._add_main(path, line)
        self._cells = tuple(line.cells)
        return line

    def _add_main(self, path: Path, line: _Cells) -> None:
        group: Settings = value_at(self._shown, path)
        settings = [s for s in settings_of(type(group)).values() if s.name not in group.unused()]
        size = getattr(group, "size_setting", "")
        for setting in sorted(settings, key=lambda each: each.name != size):
            here = (*path, setting.name)
            is_simple = setting.kinds or setting.choices or isinstance(setting.note, Range)
            if is_simple and not self._control(here).more:
                self._add_control(here, setting, line)
                if setting.name == "learner":
                    self._add_main(here, line)

    def widths(self) -> list[int]:
        return [cell.sizeHint().width() for cell in self._cells]

    def show_only(self, shown: list[bool]) -> None:
        for cell, is_shown in zip(self._cells, shown, strict=True):
            cell.setVisible(is_shown)
