"""A small class that the model all but never finds."""

from functools import partial

import numpy as np

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding, Remedy, with_settings
from ensemble_gui.presenters.small_chart import Series, SmallChart
from ensemble_gui.text.formatting import listing, percent
from ensemble_gui.text.translation import phrase, tr

RARE = 0.7  # Of an even share of the points.
MOST_RECALL, FAIR_RECALL, DOUBT = 0.15, 0.4, 0.03
MOST_BARS = 6
HELD_OUT = phrase(
    "The model misses “{name}”, which is {share} of the training points: it finds {found:,} of "
    "the {size:,} that are held out."
)
ALL = phrase(
    "The model misses “{name}”, which is {share} of the training points: it finds {found:,} of "
    "all {size:,}."
)


def find(trace: Trace, lens: Lens) -> Finding | None:
    """On the held-out points, or on them all where those are too few to tell."""
    from scipy.special import bdtr

    data, K = trace.data, len(trace.data.classes)
    is_right = trace.stage(lens).decisions == data.y
    shares = np.bincount(data.y[~data.held_out], minlength=K) / len(trace.training)
    is_rare = shares < RARE / max(int(np.count_nonzero(shares)), 2)
    for own in (data.held_out, np.ones(len(data), dtype=bool)):
        sizes, found = (np.bincount(data.y[each], minlength=K) for each in (own, own & is_right))
        is_lost = (found <= MOST_RECALL * sizes) & (bdtr(found, sizes, FAIR_RECALL) < DOUBT)
        if len(lost := np.flatnonzero(is_rare & is_lost)):
            break
    else:
        return None
    c, *others = lost = lost[np.argsort(-sizes[lost], kind="stable")]
    text = tr(
        HELD_OUT if own is data.held_out else ALL,
        name=data.classes[c].title,
        share=percent(shares[c], 1),
        found=found[c],
        size=sizes[c],
    )
    if others:
        names = listing([f"“{data.classes[other].title}”" for other in others], 3)
        text += " " + tr("It misses {names} too.", names=names)
    shown = [*dict.fromkeys([*lost, *np.flatnonzero(sizes)])][:MOST_BARS]
    recalls = Series(tr("Recall"), (found[shown] / sizes[shown]).tolist(), "trouble")
    can_weigh = shares[c] and not (trace.method.is_fixed or trace.method.is_balanced)
    weighing = partial(with_settings, class_weights="balanced")
    return Finding(
        text,
        "threshold" if K == 2 else "scores",
        advice=tr("Weight the classes, lower its threshold, or gather more of its points."),
        evidence=SmallChart(
            [data.classes[each].name for each in shown], (recalls,), "", tr("Recall"), True
        ),
        remedy=Remedy(tr("Balance the classes"), weighing) if can_weigh else None,
        ids=tuple(data.ids[own & (data.y == c) & ~is_right].tolist()),
        explains=("constant", "segment", "overfit", "calibration", "alike"),
    )
