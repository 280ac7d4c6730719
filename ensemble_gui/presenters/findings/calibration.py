"""Probabilities that do not come true as often as they say."""

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.findings.base import RISK, Finding, set_series
from ensemble_gui.presenters.small_chart import Series, SmallChart
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr

BINS, FEWEST_POINTS, LEAST_GAP = 5, 100, 0.1


def applies(trace: Trace) -> bool:
    """Balanced classes bend them on purpose."""
    is_enough = bool(trace.data.held_out.sum() >= FEWEST_POINTS)
    return is_enough and trace.method.combiner.gives_probabilities and not trace.method.is_balanced


def find(trace: Trace, lens: Lens) -> Finding | None:
    """By Hosmer and Lemeshow's test."""
    from scipy.special import chdtrc

    stage, held_out = trace.stage(lens), trace.data.held_out
    sizes, said, true = _reliability(stage, held_out)
    gaps, variances = np.abs(said - true), np.maximum(said * (1 - said), true * (1 - true))
    chance = chdtrc(len(sizes), (sizes * gaps**2 / variances.clip(min=0.01)).sum())
    if (gap := np.average(gaps, weights=sizes)) < LEAST_GAP or chance > RISK:
        return None
    # What is off in training too is the model's own bent, and shows in every segment.
    counts, *in_training = _reliability(stage, ~held_out)
    is_bent = np.average(np.abs(np.subtract(*in_training)), weights=counts) > gap * 2 / 3
    worst = (gaps * sizes).argmax()
    text = tr(
        "The probabilities are off by {gap} on average: what the model gives about {said} comes "
        "true in {true} of the held-out points.",
        gap=percent(gap, 0),
        said=percent(said[worst], 0),
        true=percent(true[worst], 0),
    )
    series = Series(tr("Ideal"), said.tolist(), "ideal"), set_series("test", true)
    return Finding(
        text,
        "threshold",
        {"calibration": True},
        advice=tr(
            "Calibrate them before you read them as chances. Class weights, resampling, and too "
            "few or too many rounds all bend them."
        ),
        evidence=SmallChart(said.tolist(), series, tr("Probability"), tr("Came true"), True),
        explains=("segment",) * bool(is_bent),
    )


def _reliability(stage: Stage, points: Flags) -> tuple[Ints, Floats, Floats]:
    """Each bin's size, probability and share that came true: of two classes, the positive's."""
    scores, truth = stage.scores[:, points], stage.trace.data.y[points]
    positive = np.full(len(truth), stage.trace.target.positive)
    named = positive if len(scores) == 2 else scores.argmax(axis=0)
    p = scores[named, np.arange(len(truth))]
    edges = np.quantile(p, np.linspace(0, 1, BINS + 1)[1:-1])
    _, bins, sizes = np.unique(edges.searchsorted(p), return_inverse=True, return_counts=True)
    return sizes, np.bincount(bins, p) / sizes, np.bincount(bins, named == truth) / sizes
