"""Three ways in, offered at the first launch."""

from PySide6.QtWidgets import QFrame, QMenu

from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.widgets.basic import button, label, row, styled, tool_button


class Welcome(QFrame):
    """It stays until it is closed, since the canvas must not move under a first drag."""

    def __init__(self, central: CentralWidget, lessons: QMenu) -> None:
        super().__init__()
        styled(self, "card")
        self._central = central
        about = tr("Drag any point. The ensemble is fitted again as you move it.")
        self.drag = button(tr("Drag a point"), about, lambda: self._invite_drag(about))
        self.play = button(
            tr("Play the rounds"),
            tr("Watch the ensemble grow, member by member."),
            central.timeline.toggle_play,
        )
        self.lesson = button(
            tr("Take a lesson"),
            tr("Short guided tours, with questions."),
            lambda: lessons.popup(self.lesson.mapToGlobal(self.lesson.rect().bottomLeft())),
        )
        ways = {"move": self.drag, "play-solid": self.play, "theory": self.lesson}
        for icon, way in ways.items():
            styled(way, "prediction").setIcon(theme.icon(icon))
        self.dismiss = tool_button(tr("Close"), self.close, "close")
        line = row(label(tr("New here?"), "heading"), *ways.values(), None, self.dismiss, gap=8)
        line.setContentsMargins(12, 4, 6, 4)
        self.setLayout(line)
        central.above.addWidget(self)
        central.rearranged.connect(self.close)

    def _invite_drag(self, sentence: str) -> None:
        self._central.canvas.editor.choose("move")
        self._central.workspace.remarked.emit(sentence)
