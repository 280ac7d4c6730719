"""The base of views that show the score card."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ensemble_gui.model.metrics.thresholds import CostCard, cost_card
from ensemble_gui.presenters.baselines import Baseline, lone_baseline, member_baseline, no_baseline
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.scores import Curves, ScoreCard, cell_ids, score_card
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.confusion_matrix import ConfusionMatrix
from ensemble_gui.ui.plots.roc_pr import RocPlot
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

MOST_VALUES_LIVE = 10_000  # On more, a fit of the lone learner would be felt in a drag.


def on_scored_points(workspace: Workspace, readout: Callable[..., Any], *more: Any) -> Request:
    """Cross-validation refits, so it must not hold up the canvas."""
    point_set = workspace.experiment.scored_set
    return Request(readout, (workspace.lens, point_set, *more), can_wait=point_set == "folds")


def select_cell(workspace: Workspace, true: int, decided: int) -> None:
    """Select the points in one cell of the confusion matrix."""
    request = on_scored_points(workspace, cell_ids, true, decided)
    workspace.scheduler.once(request, workspace.select_ids)


def right_of(card: ScoreCard) -> str:
    return tr(
        "{right:,} of {total:,} right", right=card.confusion.right, total=card.confusion.total
    )


def where_scored(card: ScoreCard) -> str:
    parts = [tr(ON_SET[card.point_set])]
    if card.point_set == "oob":
        parts = [
            tr(
                "out-of-bag: {n:,} of {eligible:,} points covered",
                n=card.confusion.total,
                eligible=card.eligible,
            )
        ]
    if card.ties:
        parts.append(tr("{n:,} tie|{n:,} ties", n=card.ties))
    if card.can_reject:
        parts.append(tr("{count:,} rejected", count=card.confusion.rejections))
    return " · ".join(parts)


class ScoredView(View):
    """It keeps a confusion matrix and a ROC plot current, for the subclass to lay out."""

    def __init__(self, workspace: Workspace, always_costs: bool = False) -> None:
        super().__init__(workspace)
        self.card: ScoreCard | None = None
        self.costs: CostCard | None = None
        self._always_costs = always_costs
        self._lone: Baseline | None = None
        self._member: Baseline | None = None
        self.matrix, self.roc = ConfusionMatrix(), RocPlot(workspace)
        self.matrix.chosen.connect(partial(select_cell, workspace))
        self.watch(self._costs_request, self._show_costs)
        self.watch(self._member_request, self._show_member)
        self.watch(self._request, self._show)
        self.watch(self._lone_request, self._show_lone, self._await_lone)

    @property
    def _shows_costs(self) -> bool:
        return self._always_costs or bool(self.workspace.experiment.costs)

    def _request(self) -> Request:
        e = self.workspace.experiment
        return on_scored_points(self.workspace, score_card, e.positive, e.beta, e.costs)

    @property
    def baseline(self) -> Baseline | None:
        return self._member or self._lone

    def _member_request(self) -> Request:
        workspace, state = self.workspace, self.workspace.view_state
        if state.lens.focus is None and state.showing != "member":
            return ask(no_baseline)
        return on_scored_points(workspace, member_baseline, workspace.experiment.positive)

    def _lone_request(self) -> Request | None:
        e = self.workspace.experiment
        if self.workspace.history.in_gesture and e.data.X.size > MOST_VALUES_LIVE:
            return None
        return ask(lone_baseline, e.scored_set, e.positive).later()

    def _show_member(self, found: Baseline | None) -> None:
        if found or self._member:
            self._member = found
            self._show(self.card)

    def _show_lone(self, found: Baseline | None) -> None:
        # It comes after the card, and most steps of a drag leave it as it was.
        if not (found.looks_like(self._lone) if found else self._lone is None):
            self._lone = found
            self._show(self.card)

    def _await_lone(self, is_overdue: bool) -> None:
        if is_overdue and self._lone:  # Its entry stays in the key, so that the plots keep still.
            self._show_lone(Baseline(self._lone.name, Curves(None, None)))

    def _costs_request(self) -> Request | None:
        e = self.workspace.experiment
        return (
            on_scored_points(self.workspace, cost_card, e.positive, e.costs)
            if self._shows_costs
            else None
        )

    def _show_costs(self, costs: CostCard | None) -> None:
        self.costs = costs
        if costs and self.card and self.roc.cost_line != costs.line:
            self._show(self.card)

    def _show(self, card: ScoreCard | None) -> None:
        self.card = card
        if card is None:
            self.matrix.show_counts(self.workspace.data.classes, None, 0)
            self.roc.clear()
        else:
            confusion = card.confusion
            self.matrix.show_counts(
                card.classes,
                confusion.cells if card.can_reject else confusion.counts,
                card.positive,
            )
            self.roc.cost_line = self.costs.line if self.costs and self._shows_costs else None
            self.roc.show_card(card, self.baseline)
        self.show_card(card)

    def show_card(self, card: ScoreCard | None) -> None:
        raise NotImplementedError
