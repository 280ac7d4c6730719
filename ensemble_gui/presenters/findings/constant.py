"""The model does no better on new points than one answer for them all."""

from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import (
    Finding,
    error_chart,
    error_text,
    is_sure,
    mean_error,
)
from ensemble_gui.text.translation import tr

ERRORS = 2.5
SLIGHT, USEFUL = 0.02, 0.45  # Skills, where a constant has 0 and a perfect model 1.
LOPSIDED = 0.9
SYMPTOMS = ("labels", "segment", "calibration", "alike")


def applies(trace: Trace) -> bool:
    """A quantile is not meant to be near the values."""
    return getattr(trace.method, "loss", None) != "quantile"


def find(trace: Trace, lens: Lens) -> Finding | None:
    """Too few points to show that it is better do not show that it is not."""
    data, stage, rows = trace.data, trace.stage(lens), np.flatnonzero(trace.data.held_out)
    truth, training = data.y[rows], trace.training
    guess: Any = training.priors.argmax() if data.classes else training.y.mean()
    own, plain = (trace.target.errors(said, truth) * 1.0 for said in (stage.decisions[rows], guess))
    if len(np.unique(truth)) < 2 or is_sure(plain - own, ERRORS):
        return None
    if data.classes:  # By its ranking, as an accuracy does not see a rare class.
        skill, error = _ranking_skill(stage.scores[:, rows], truth)
        ruled_out: tuple[str, ...]
        is_lopsided = np.mean(truth == guess) > LOPSIDED
        ruled_out = () if is_lopsided else ("overfit", "rare-class")
    else:
        gains = (plain - own) / plain.mean()
        skill, error = gains.mean(), gains.std() / np.sqrt(len(rows))
        has_signal = is_sure((stage.decisions[rows] - guess) * (truth - truth.mean()))
        ruled_out = () if has_signal else ("overfit",)
    if skill > max(ERRORS * error, SLIGHT) or skill + 2 * error > USEFUL:
        return None
    ours, theirs = mean_error(stage, rows), float(trace.target.in_units(plain).mean())
    text = tr(
        "The model is no better than a constant: its held-out error is {own}, and always "
        "answering {guess} gives {plain}.",
        own=error_text(trace, ours),
        guess=f"“{data.classes[guess].name}”" if data.classes else error_text(trace, guess),
        plain=error_text(trace, theirs),
    )
    return Finding(
        text,
        "scores",
        advice=tr(
            "Check that the target lines up with its rows. If it does, try other features, or "
            "members that can follow another shape."
        ),
        evidence=error_chart(trace, {tr("The model"): ours, tr("A constant"): theirs}),
        explains=SYMPTOMS + ruled_out,  # If they are not ruled out, they are its cause.
    )


def _ranking_skill(scores: Floats, truth: Ints) -> tuple[float, float]:
    """2 · AUC − 1, over the classes by their shares, and its standard error under chance."""
    present, sizes = np.unique(truth, return_counts=True)
    areas = np.array([Ranking.of(scores[c], truth == c).auc for c in present], dtype=float)
    errors = np.sqrt((len(truth) + 1) / (3 * sizes * (len(truth) - sizes)))
    return np.average(2 * areas - 1, weights=sizes), np.average(errors, weights=sizes)
