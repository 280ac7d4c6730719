"""The classes are in another order, in the model or among the held-out points."""

import shlex
from functools import partial

import numpy as np

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.ensembles.opened import ModelFile
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import SURE, Finding, Remedy, error_chart, with_settings
from ensemble_gui.text.formatting import listing, percent
from ensemble_gui.text.translation import tr

LEAST_GAIN, SLACK = 0.2, 0.02  # In accuracy.
ONE_SIDED = 0.95
SYMPTOMS = ("constant", "rare-class", "labels", "segment", "overfit", "calibration")


def find(trace: Trace, lens: Lens) -> Finding | None:
    """A remedy goes by the training points alone, so that no held-out label has a say."""
    data, model, said = trace.data, trace.method, trace.stage(lens).scores.argmax(axis=0)
    for own in (~data.held_out, data.held_out)[not model.is_fixed :]:
        if own.any() and (better := _order(said[own], data.y[own], len(data.classes))):
            break
    else:
        return None
    if own is data.held_out and np.bincount(said[own]).max() > ONE_SIDED * own.sum():
        return None  # One answer for all, as after a shift, says nothing of the labels.
    order, now, then = better
    values = {
        "names": listing([each.name for c, each in enumerate(data.classes) if order[c] != c], 4),
        "now": percent(now, 0),
        "then": percent(then, 0),
    }
    advice, remedy = tr("Check that the labels are coded as they were in training."), None
    if own is data.held_out:
        text = tr(
            "The held-out labels {names} look swapped: in another order, the error would fall "
            "from {now} to {then}.",
            **values,
        )
    else:
        text = tr(
            "The model's classes {names} look swapped: in another order, the training error would "
            "fall from {now} to {then}.",
            **values,
        )
        if isinstance(model, ModelFile):
            classes = tuple(order[list(model.classes)].tolist())
            names = shlex.quote(",".join(data.classes[c].name for c in classes))
            advice = tr(
                "Its file only numbers them. In the command, give {option}",
                option=f"--model-classes {names}",
            )
            remedy = Remedy(tr("Swap the classes"), partial(with_settings, classes=classes))
    evidence = error_chart(trace, {tr("As given"): now, tr("Swapped"): then})
    return Finding(text, "scores", {}, advice, evidence, remedy, explains=SYMPTOMS)


def _order(said: Ints, truth: Ints, K: int) -> tuple[Ints, float, float] | None:
    """What each decision should be read as, with the error before and after."""
    if (now := float(np.mean(said != truth))) < (least := max(LEAST_GAIN, SURE / len(said) ** 0.5)):
        return None
    from scipy.optimize import linear_sum_assignment

    counts = np.bincount(said * K + truth, minlength=K * K).reshape(K, K)
    order = linear_sum_assignment(counts + np.eye(K) / (2 * K), maximize=True)[1]
    then, guessing = float(np.mean(order[said] != truth)), 1 - counts.sum(axis=0).max() / len(said)
    is_better = now - then >= least and then <= min(now / 2, guessing + SLACK)
    return (order, now, then) if is_better else None
