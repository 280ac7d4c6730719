"""A part of the model would do better on new points: its first rounds, or its trees' tops.

The held-out points show that this is so. The round or the depth to name is chosen on others.
"""

from functools import partial
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.staged import cost_measure, window_means
from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.methods import Bagging, Forest
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.findings.base import (
    Finding,
    Remedy,
    costs_by_round,
    error_chart,
    error_text,
    has_trend,
    is_sure,
    mean_error,
    sample_of,
    set_series,
    with_settings,
)
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.presenters.progress import measures_for
from ensemble_gui.presenters.small_chart import SmallChart
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import tr

RISE_SHARE, LEAST_RISE = 0.1, 0.02
# Standard errors. A cost that has doubled needs fewer, as a few sure mistakes make up its spread.
ERRORS, ERRORS_IF_DOUBLED = 2.5, 1.5
HIGH_RATE, MANY_LEAVES = 0.3, 12
MOST_FIT_SECONDS = 1  # For the folds to be fitted unasked.
MOST_TREES, MOST_DEPTH = 50, 8
SYMPTOMS = ("constant", "calibration")


def applies(trace: Trace) -> bool:
    if trace.method.is_sequential:
        has_fair_cost = trace.experiment.threshold is None or cost_measure(trace.method) == "loss"
        return has_fair_cost and has_trend(trace, trace.default_lens)
    are_trees = all(isinstance(step.member, Tree) for step in trace.steps)
    return are_trees and trace.method.combiner.is_sum and trace.experiment.threshold is None


def find(trace: Trace, lens: Lens) -> Finding | None:
    if trace.method.is_sequential:
        return _too_long(trace, lens) if has_trend(trace, lens) else None
    return _too_deep(trace.stage(lens))


def _is_worse(trace: Trace, now: Floats, least: Floats) -> bool:
    floor = LEAST_RISE * trace.target.spread(trace.training.y)
    is_large = now.mean() - least.mean() > max(RISE_SHARE * least.mean(), floor)
    errors = ERRORS_IF_DOUBLED if now.mean() > 2 * least.mean() else ERRORS
    return bool(is_large) and is_sure(now - least, errors)


def _too_long(trace: Trace, lens: Lens) -> Finding | None:
    method, measure, reach = trace.method, cost_measure(trace.method), lens.reach(len(trace.steps))
    sizes, costs = costs_by_round(trace, lens, np.flatnonzero(trace.data.held_out))
    places = np.arange(len(sizes))
    smooth = window_means(costs, places * 4 // 5, places + 1)  # So that no one dip decides.
    least = smooth[smooth.mean(axis=1).argmin()]
    if not _is_worse(trace, smooth[-1], least):
        return None
    title, is_share = measures_for(method)[measure], measure == "error" and bool(trace.data.classes)
    written = partial(error_text, trace) if is_share else partial(short, digits=3)
    text = tr(
        "Later rounds overfit: the held-out score ({measure}) has worsened from about {least} "
        "to {now}.",
        measure=title,
        least=written(least.mean()),
        now=written(costs[-1].mean()),
    )
    is_quick = method.is_fixed or trace.fit_seconds <= MOST_FIT_SECONDS
    chosen = stopping(trace, lens.muted) if is_quick else None
    best, remedy = chosen.best if chosen and chosen.best < reach else None, None
    if best:
        text += " " + tr("The trouble begins after round {round}.", round=best)
    if best and not method.is_fixed:
        size: dict[str, Any] = {method.size_setting: best}
        change = partial(with_settings, **size)
        remedy = Remedy(tr("Stop at round {round}", round=best), change)
    in_training = costs_by_round(trace, lens, trace.training.rows)[1]
    series = set_series("train", in_training.mean(axis=1)), set_series("test", costs.mean(axis=1))
    chart = SmallChart(sizes.tolist(), series, tr("Round"), title, is_share, best)
    symptoms = (*SYMPTOMS, "segment")  # One that alone made the loss rise has ruled this out.
    return Finding(text, "curves", {}, _blame(trace), chart, remedy, explains=symptoms)


def _blame(trace: Trace) -> str:
    method = trace.method
    rate = getattr(getattr(method, "similar", method), "rate", 0)
    leaves = np.mean([(len(t.left) + 1) / 2 for s in trace.steps for t in s.member.trees] or [0])
    if rate > HIGH_RATE and not getattr(method, "is_assumed", False):
        return tr(
            "Its learning rate of {rate} is high. Lower it, or stop earlier.", rate=short(rate)
        )
    if leaves > MANY_LEAVES:
        return tr(
            "Its trees are large, with about {leaves:,} leaves each. Lower their depth, or stop "
            "earlier.",
            leaves=round(leaves),
        )
    return tr("It has more rounds than these points can support. Stop earlier.")


def _too_deep(stage: Stage) -> Finding | None:
    """The depth is chosen out of bag, or else on half of the held-out points."""
    trace, members = stage.trace, stage.counted[:MOST_TREES]
    method, data, judges = trace.method, trace.data, trace.data.held_out
    heard: Flags | np.bool_ = np.True_
    if is_bagged := "oob" in trace.experiment.point_sets:
        choosers = sample_of(trace.training.rows)
        places = trace.training.rows.searchsorted(choosers)
        heard = np.array([trace.left_out(m)[places] for m in members])
    else:
        half = trace.experiment.tuning_points
        choosers, judges = sample_of(np.flatnonzero(half)), judges & ~half
    if not (len(choosers) and len(rows := sample_of(np.flatnonzero(judges)))):
        return None
    depth = int(_cut_errors(trace, members, choosers, heard).mean(axis=1).argmin()) + 1
    cut = _cut_errors(trace, members, rows, np.True_)[depth - 1]
    whole = trace.target.errors(stage.decisions[rows], data.y[rows]) * 1.0
    whole = trace.target.in_units(whole)
    if not _is_worse(trace, whole, cut):
        return None
    errors = {
        tr(SET_NAMES["train"]): mean_error(stage, trace.training.rows),
        tr(SET_NAMES["test"]): whole.mean(),
        tr("At depth {depth}", depth=depth): cut.mean(),
    }
    train, now, then = (error_text(trace, error) for error in errors.values())
    text = tr(
        "The trees overfit: the error is {train} in training and {now} held out, where a depth of "
        "{depth} would give about {then}.",
        train=train,
        now=now,
        depth=depth,
        then=then,
    )
    change = None
    if isinstance(method, Forest):
        change = partial(with_settings, depth=depth)
    elif isinstance(method, Bagging) and isinstance(method.learner, DecisionTree):
        change = partial(with_settings, learner=method.learner.but(depth=depth))
    title = tr("Limit the depth to {depth}", depth=depth)
    return Finding(
        text,
        "sweep",
        advice=tr("Limit their depth, or raise their leaf size."),
        evidence=error_chart(trace, errors),
        remedy=Remedy(title, change) if change and is_bagged else None,
        explains=SYMPTOMS,
    )


def _cut_errors(trace: Trace, members: Ints, rows: Ints, heard: Flags | np.bool_) -> Floats:
    """(depths, rows): the errors of these trees, were they all cut at each depth from 1."""
    packed = PackedTrees([trace.steps[m].member.trees[0] for m in members])
    X, values, found = trace.data.X[rows], packed.value, []
    if trace.method.combiner.counts_votes:
        values = (decide(values) == np.arange(len(values))[:, None]) * 1.0
    nodes, points = np.repeat(packed.roots, len(X)), np.tile(np.arange(len(X)), len(members))
    says = np.broadcast_to(trace.weights[members, None] * heard, (len(members), len(X)))
    total = says.sum(axis=0)
    says = says / np.where(total > 0, total, 1)
    for depth in range(MOST_DEPTH):
        report(depth / MOST_DEPTH, "checking")
        nodes = packed.child(nodes, packed.goes_right(nodes, X[points, packed.feature[nodes]]))
        scores = np.array([(own[nodes].reshape(says.shape) * says).sum(axis=0) for own in values])
        found.append(trace.target.errors(trace.decider(scores), trace.data.y[rows]) * (total > 0))
    return trace.target.in_units(np.array(found, dtype=float))
