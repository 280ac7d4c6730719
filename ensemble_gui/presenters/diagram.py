"""Members feeding a combiner, with what each says at one place."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.predictions import ALL, Predictions
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS, VALUES, VOTES
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.pictures import sides_of
from ensemble_gui.presenters.probe import Verdict, verdict
from ensemble_gui.presenters.values import target_spread, units_text
from ensemble_gui.text.formatting import short
from ensemble_gui.text.titles import rule_title
from ensemble_gui.text.translation import tr

MOST_TALLIED = 3


@dataclass(frozen=True)
class Box:
    """A member, or a run of members that is shown as one."""

    name: str
    lines: list[tuple[int | None, str]]  # Each after its class's marker.
    weight: str  # On its arrow.
    key: int  # Of the class that it favours,
    strength: float  # and how much it counts.
    members: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Diagram:
    members: Ints  # Those that count.
    names: list[str]
    current: int
    classes: tuple[Label, ...]  # What a member may favour,
    favoured: Ints  # and what each does.
    values: Floats | None  # The probability of that, or a raw score. None if only votes count.
    weights: Floats | None  # None under a rule that has none.
    is_raw: bool
    is_sequential: bool
    rule: str
    verdict: Verdict
    spread: float | None  # Of the target, if each value is a prediction of it.

    def boxes(self, most: int) -> list[Box]:
        """Every member is in exactly one. The current member has its own, if three boxes fit."""
        count, places = len(self.members), np.arange(len(self.members))
        edges = {0, count}
        here = np.flatnonzero(self.members == self.current).tolist()
        for place in (*here, 0, count - 1, *range(1, min(count, most))):
            if len(more := edges | {place, place + 1}) <= most + 1:
                edges = more
        return [self._box(run) for run in np.split(places, sorted(edges)[1:-1])]

    def _box(self, run: Ints) -> Box:
        weights = np.ones(len(run)) if self.weights is None else self.weights[run]
        name, members = self.names[run[0]], tuple(self.members[run].tolist())
        weight = f"× {short(weights[0], 3)}" if np.ptp(weights.clip(max=1e300)) == 0 else ""
        if len(run) > 1:
            name = tr("{count:,} more", count=len(run))
        lines: list[tuple[int | None, str]]
        if self.is_raw:
            assert self.values is not None
            value = self.values[run].sum()  # Raw scores all have one weight, the learning rate.
            side, strength = int(value > 0), abs(value)
            lines = [(None, ("+" if value >= 0 else "") + short(value, 3))]
        elif self.spread is not None:
            assert self.values is not None
            low, high = (units_text(self.spread, v) for v in np.sort(self.values[run])[[0, -1]])
            side, strength = int(self.favoured[run].mean() > 0.5), weights.sum()
            lines = [(None, low), *[(None, f"… {high}")] * (high != low)]
        else:
            says = np.bincount(self.favoured[run], weights, len(self.classes)).astype(np.float64)
            side, strength = int(says.argmax()), says.sum()
            if len(run) > 1:
                lines = self._tally(run, says if not weight else None)
            else:
                side = int(self.favoured[run[0]])
                chance = [] if self.values is None else [(None, f"p = {self.values[run[0]]:.2f}")]
                lines = [(self.classes[side].key, self.classes[side].name), *chance]
        is_weighted = self.weights is not None and (self.weights != 1).any()
        return Box(
            name, lines, weight * bool(is_weighted), self.classes[side].key, strength, members
        )

    def _tally(self, run: Ints, says: Floats | None) -> list[tuple[int | None, str]]:
        """How many favour each class or, if their weights differ, how much weight does."""
        counts = np.bincount(self.favoured[run], minlength=len(self.classes))
        amounts = counts if says is None else says
        order = np.argsort(-amounts, kind="stable")[: np.count_nonzero(counts)].tolist()
        kept = len(order) if len(order) <= MOST_TALLIED else MOST_TALLIED - 1

        def text(amount: float) -> str:
            return f"n = {amount:,}" if says is None else f"Σw {short(amount, 3)}"

        rest = [(None, "… " + text(amounts[order[kept:]].sum()))] * (kept < len(order))
        return [*((self.classes[c].key, text(amounts[c])) for c in sorted(order[:kept])), *rest]


def diagram(trace: Trace, lens: Lens, point: Point, truth: float | None = None) -> Diagram:
    stage, explanation = trace.stage(lens), explain(trace.method)
    ensemble, found = stage.ensemble, verdict(trace, lens, point, truth)
    said = Predictions(ensemble.members, as_row(point))
    classes, values = trace.data.classes, None
    favoured: Ints
    if ensemble.combiner.counts_votes:
        favoured = said.votes(ALL)[:, 0].astype(np.intp)
    elif trace.member_kind is VOTES:
        posteriors = said.outputs(ALL)[:, :, 0].T
        favoured, values = decide(posteriors), posteriors.max(axis=0)
    else:
        classes, values = sides_of(stage), said.outputs(ALL)[:, stage.output, 0]
        favoured = (values > (found.scores[0] if trace.member_kind is VALUES else 0)).astype(
            np.intp
        )
    return Diagram(
        stage.counted,
        [*map(explanation.member_name, stage.counted.tolist())],
        stage.current,
        classes,
        favoured,
        values,
        ensemble.weights if ensemble.combiner.is_weighted else None,
        trace.member_kind is INCREMENTS,
        trace.method.is_sequential,
        rule_title(ensemble.combiner.name),
        found,
        target_spread(trace.data) if trace.member_kind is VALUES else None,
    )
