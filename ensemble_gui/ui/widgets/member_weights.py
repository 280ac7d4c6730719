"""Live sliders for the weights of a bag's or a forest's members, a few at a time."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from ensemble_gui.model.ensembles.methods import Committee
from ensemble_gui.model.limits import MAX_WEIGHT
from ensemble_gui.model.settings import Range
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import column, described, label, row, tool_button
from ensemble_gui.ui.widgets.fields import WEIGHT_STOPS, NumberBox, StopSlider
from ensemble_gui.workspace.workspace import Workspace

AT_ONCE = 5


class MemberWeights(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._first = workspace, 0
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        self.lines = []
        for line in range(AT_ONCE):
            pick = partial(self._set, line)
            slider = described(StopSlider(workspace, WEIGHT_STOPS, pick), tr("Weight"))
            box = described(NumberBox(Range(0, MAX_WEIGHT), False, pick), tr("Weight"))
            box.setFixedWidth(64)
            self.lines.append((label(role="quiet"), slider, box))
            for place, widget in enumerate(self.lines[-1]):
                grid.addWidget(widget, line, place)
        earlier = tool_button(tr("Earlier members"), partial(self._turn, -AT_ONCE), "left")
        self.later = tool_button(tr("Later members"), partial(self._turn, AT_ONCE), "right")
        self.setLayout(
            column(row(label(tr("Member weights")), None, earlier, self.later), grid, gap=2)
        )

    def _turn(self, by: int) -> None:
        self._first += by
        self.sync()

    def _set(self, line: int, weight: float) -> None:
        method = self._workspace.experiment.method
        assert isinstance(method, Committee)
        changed = method.with_weight(self._first + line, weight)
        self._workspace.change(tr("Change weight"), lambda experiment: experiment.using(changed))

    def sync(self) -> None:
        method = self._workspace.experiment.method
        assert isinstance(method, Committee)
        weights = method.typed_weights
        self._first = min(max(self._first, 0), (len(weights) - 1) // AT_ONCE * AT_ONCE)
        for member, (number, slider, box) in enumerate(self.lines, self._first):
            for widget in (number, slider, box):
                widget.setVisible(member < len(weights))
            if member < len(weights):
                number.setText(str(member + 1))
                slider.show_value(weights[member])
                box.show_value(weights[member])
