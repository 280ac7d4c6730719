"""A sentence above the plot, where it hides no point."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.analysis.planes import PlaneKind
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.values import value_text
from ensemble_gui.text.formatting import figure, listing, percent
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.typeset import FRACTION_LINE, draw_formula, width_of
from ensemble_gui.workspace.workspace import Workspace

TWO_LINES = 36
_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def plane_sentence(workspace: Workspace, agreements: dict[PlaneKind, float]) -> str:
    """What has become of the features that the axes do not show."""
    data, state = workspace.data, workspace.view_state
    hidden = [j for j in workspace.experiment.used_features if j not in state.axes]
    if len(hidden) == 1 and state.probe and (data.X[:, hidden] == state.probe[hidden[0]]).all():
        hidden = []  # Every point lies in the slice.
    if state.probe is None or not (hidden or state.plane == "projection"):
        return ""
    if state.plane == "projection":
        text = tr("All the features are projected onto two components.")
    elif state.plane == "fitted":
        text = tr("The other features follow the data.")
    else:
        values = [
            f"{data.features[j][:24]} = {value_text(state.probe[j], data.categories[j], 5)}"
            for j in hidden
        ]
        text = tr("This is a slice at {values}.", values=listing(values, 2))
    if state.plane in agreements:
        share = percent(agreements[state.plane], 0)
        sentence = (
            phrase("The background is the model's decision for {share} of the points.")
            if data.classes
            else phrase("It shows nearly the model's prediction for {share} of the points.")
        )
        text += " " + tr(sentence, share=share)
    return text


def threshold_sentence(workspace: Workspace) -> str:
    if (cut := workspace.experiment.target.cut) is None:
        return ""
    name = workspace.data.classes[cut.positive].title[:48]
    return tr("“{name}” needs a score of {threshold}.", name=name, threshold=figure(cut.value))


class Caption(QWidget):
    """Its height does not depend on its words, so the plot keeps still as they change."""

    def __init__(self) -> None:
        super().__init__()
        self.section = Section("")
        self._zoom, self._has_formula = 1.0, False
        self.hide()

    def show_section(self, section: Section | None, zoom: float, has_formula: bool) -> None:
        self._zoom, self._has_formula = zoom, has_formula
        self.setFixedHeight(round(zoom * (TWO_LINES + has_formula * (FRACTION_LINE - 14))))
        self.setVisible(section is not None)
        if section is not None and section != self.section:
            self.section = section
            self.setAccessibleName(section.sentence)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        section, width = self.section, self.width() / self._zoom
        formulas = section.formulas[:1] if self._has_formula else ()
        room = QRectF(0, 0, width, self.height() / self._zoom - FRACTION_LINE * len(formulas))
        for pixels in (13, 12, 11, 10):
            metrics = QFontMetricsF(font := theme.font(pixels))
            if metrics.boundingRect(room, _FLAGS, section.sentence).height() <= room.height():
                break
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._zoom, self._zoom)
            painter.setFont(font)
            painter.setPen(pen(theme.now.ink))
            painter.drawText(room, _FLAGS, section.sentence)
            for formula in formulas:
                left = max((width - width_of(formula)) / 2, 0)
                draw_formula(painter, QPointF(left, room.height() + FRACTION_LINE / 2 - 2), formula)
