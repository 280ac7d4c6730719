"""The current member's tree, with the probe's path through it."""

from PySide6.QtCore import QEvent, QObject, QSizeF, QTimer

from ensemble_gui.model.data.schema import as_row
from ensemble_gui.presenters.tree_graph import TreeGraph, tree_graph
from ensemble_gui.presenters.tree_text import path_to
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.views.answer import AnswerView, OrReason, hint
from ensemble_gui.ui.views.tree_drawing import TreeDrawing
from ensemble_gui.ui.widgets.basic import column, scrolling, tool_button
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

SCROLL_BAR = 10


class TreeView(AnswerView[TreeGraph]):
    follows_probe = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, lambda: ask(tree_graph, workspace.lens))
        self.summary = self.says(Readout(bold=True, wraps=True), lambda graph: graph.summary)
        self.note = self.remark(lambda graph: graph.note)
        self.view, self._shown_with = TreeDrawing(), self.options
        self._is_picked = False  # The path is of a point picked since this tree came.
        self.view.hovered.connect(self._light)
        self.view.chose.connect(self._unfold)
        self._settled = QTimer(self, singleShot=True)  # Once the area knows the tree's height.
        self._settled.timeout.connect(self._follow)
        self.view.arranged.connect(self._settled.start)
        self.area = scrolling(self.view)
        self.area.installEventFilter(self)
        self.whole = tool_button(
            tr("Whole tree"),
            lambda: self.choose(whole_tree=self.whole.isChecked()),
            about=tr("Show every node, without words. Click one to read it."),
            role="small",
        )
        self.whole.setCheckable(True)
        about = tr("Click a node to unfold it. Left, Right and Up walk through the tree.")
        self.content = OrReason(self.area)
        block = ChartBlock(tr("Tree"), about, self.content, name="tree")
        block.heading.addWidget(self.whole)
        self.hint = hint(tr("Point at a node to see its points. Select a point to light its path."))
        self.setLayout(column(self.summary, (block, 1), self.note, self.hint, gap=3))
        listen(self, workspace.data_replaced, lambda: self.area.ensureVisible(0, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            # The bar's room is always kept, or its coming could unfold what made it come.
            self.view.fit_into(QSizeF(self.area.size()) - QSizeF(zoomed(self, SCROLL_BAR), 0))
        return False

    def _follow(self) -> None:
        view = self.view
        if view.shown.tops and (self._is_picked or view.chosen is not None):
            place = view.place_of(view.unfolded[-1])
            self.area.ensureVisible(0, round(place.y()), 0, zoomed(self, 110))

    def _light(self, node: int | None) -> None:
        graph = self.view.graph
        is_current = graph and graph.schema == self.workspace.data.schema
        self.workspace.playhead.light(
            (graph.tree, node) if graph and is_current and node is not None else None
        )

    def _path(self, graph: TreeGraph | None) -> list[int]:
        probe = self.workspace.probe.point
        if graph and probe and graph.schema == self.workspace.data.schema:
            return path_to(graph.tree, int(graph.tree.leaves(as_row(probe))[0]))
        return []

    def _unfold(self, node: int, is_outline: bool) -> None:
        assert self.found
        self.choose(branch=self.found.branch_to(node), whole_tree=is_outline)

    def sync(self) -> None:
        self.whole.setChecked(self.options.whole_tree)
        path, options = self._path(self.found), self.options
        is_picked = path != self.view.path
        if is_picked or options != self._shown_with:
            self._is_picked |= is_picked
            self._show_graph()
        if is_picked and options.branch is not None:
            self.choose(branch=None)

    def _show_graph(self) -> None:
        self._shown_with = self.options
        self.view.show_graph(self.found, self._path(self.found), self.options)
        for part in (self.whole, self.hint):
            part.setVisible(self.found is not None)

    def clear(self) -> None:
        self._show_graph()

    def draw(self, found: TreeGraph) -> None:
        self._is_picked = False
        self._show_graph()
