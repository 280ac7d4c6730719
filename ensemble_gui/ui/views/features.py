"""Data of more than two features: the two on show, those trained on, and where the slice lies."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QProgressBar, QWidget

from ensemble_gui.model.trees.importance import Importance, importance
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.base import round_step
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.basic import (
    Choice,
    button,
    column,
    described,
    framed,
    label,
    literal,
    row,
    tool_button,
)
from ensemble_gui.ui.widgets.fields import StopSlider
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

AT_ONCE = 13


def trained_on(workspace: Workspace) -> tuple[int, ...]:
    return workspace.experiment.trained_on or tuple(range(len(workspace.data.features)))


def train_on(workspace: Workspace, columns: tuple[int, ...] | None) -> None:
    workspace.change(tr("Choose features"), lambda e: replace(e, trained_on=columns))


class AxesBar(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.choices = [
            Choice(name, name, partial(self._show_feature, axis))
            for axis, name in enumerate((tr("Horizontal axis"), tr("Vertical axis")))
        ]
        self.only = button(
            tr("Train on these two"),
            tr("Leave the other features out, or bring them back."),
            self._toggle,
        )
        self.only.setCheckable(True)
        self.setLayout(
            row(
                label("↔"), (self.choices[0], 1), label("↕"), (self.choices[1], 1), self.only, gap=4
            )
        )

    @property
    def _is_only_these(self) -> bool:
        return set(trained_on(self.workspace)) == set(self.workspace.view_state.axes)

    def _show_feature(self, axis: int, feature: int) -> None:
        axes = list(self.workspace.view_state.axes)
        if axes[1 - axis] == feature:
            axes.reverse()
        axes[axis] = feature
        self.workspace.look(axes=tuple(axes), ranges=None)

    def _toggle(self) -> None:
        train_on(self.workspace, None if self._is_only_these else self.workspace.view_state.axes)

    def sync(self) -> None:
        features = dict(enumerate(self.workspace.data.features))
        for choice, axis in zip(self.choices, self.workspace.view_state.axes, strict=True):
            choice.offer(features, axis)
        self.only.setChecked(self._is_only_these)


class FeatureLine(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.feature = workspace, 0
        self.used = described(QCheckBox(), tr("Train on this feature"))
        self.used.clicked.connect(
            lambda: train_on(workspace, tuple({*trained_on(workspace)} ^ {self.feature}))
        )
        self.slider = described(
            StopSlider(None, [0], self._slide), tr("Where the slice lies in this feature")
        )
        self.bar = described(QProgressBar(textVisible=False, maximum=1000), tr("Importance"))
        self.value, self.share = label(role="quiet"), label(role="quiet")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 2, 0, 0)
        grid.setVerticalSpacing(0)
        grid.addWidget(self.used, 0, 0, 1, 2)
        for place, (widget, width) in enumerate(
            ((self.slider, 0), (self.value, 62), (self.bar, 84), (self.share, 42))
        ):
            grid.addWidget(widget, int(place < 2), place)
            if width:
                widget.setFixedWidth(width)

    def _slide(self, value: float) -> None:
        probe = list(self._workspace.view_state.probe or ())
        probe[self.feature] = value
        self._workspace.look(probe=tuple(probe))

    def show_feature(self, feature: int, found: Importance | None) -> None:
        workspace, self.feature = self._workspace, feature
        name, values = workspace.data.features[feature], workspace.data.X[:, feature]
        self.used.setText(
            literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 200))
        )
        self.used.setChecked(feature in trained_on(workspace))
        low, high = (values.min(), values.max()) if len(values) else (0, 1)
        step = round_step((high - low or 1) / 300)
        self.slider.set_stops(
            (np.arange(np.floor(low / step), np.ceil(high / step) + 1) * step).tolist()
        )
        here = (workspace.view_state.probe or ())[feature]
        self.slider.show_value(here)
        self.value.setText(f"{here:.5g}")
        self.bar.setValue(round(1000 * found.shares[feature] / found.shares.max()) if found else 0)
        self.share.setText(percent(round(found.shares[feature], 12), 0) if found else "")


class FeaturesPanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Importance | None = None
        self._first = 0
        self.lines = [FeatureLine(workspace) for _ in range(AT_ONCE)]
        self.about = label(role="quiet", wrap=True)
        self._pager = framed(
            row(
                None,
                tool_button(tr("Earlier features"), partial(self._turn, -AT_ONCE), "left"),
                tool_button(tr("Later features"), partial(self._turn, AT_ONCE), "right"),
            )
        )
        heading = row(label(tr("Features"), "heading"), None, label(tr("Importance"), "heading"))
        self.setLayout(column(heading, self.about, *self.lines, self._pager, None, gap=3))
        self.watch(lambda: ask(importance, workspace.lens).later(), self._show)

    def _turn(self, by: int) -> None:
        self._first += by
        self.sync()

    def _show(self, found: Importance | None) -> None:
        self.found = found
        self.sync()

    def sync(self) -> None:
        features = self.workspace.data.features
        count = len(features) if len(features) > 2 else 0
        found = self.found if self.found and self.found.features == features else None
        about = tr(
            "Tick the features to train on. The sliders move the probe, and the slice with it."
        )
        if not count:
            about = tr("This data has no features beyond those on the canvas.")
        elif not found:
            about += " " + tr("Importance needs members that are trees.")
        self.about.setText(about)
        self._first = max(min(self._first, (count - 1) // AT_ONCE * AT_ONCE), 0)
        self._pager.setVisible(count > AT_ONCE)
        for feature, line in enumerate(self.lines, self._first):
            line.setVisible(feature < count)
            if feature < count:
                line.show_feature(feature, found)
