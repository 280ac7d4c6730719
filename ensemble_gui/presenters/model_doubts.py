"""What a model's file does not record, and the table suggests that we have wrong."""

import shlex
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.ensembles.opened import ModelFile, OpenedModel
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.opening.matching import without_number
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

SENTINELS = (-99, -999, -9_999, -99_999, 999, 9_999, 99_999)
FEWEST_SENTINELS = 5
LEAST_GAIN = 0.2  # In accuracy, for another order of the classes to look right.


@dataclass(frozen=True)
class Doubt:
    sentence: str
    action: str  # What mends it in the window,
    option: str  # and in the command.
    classes: tuple[int, ...] | None = None
    missing: float | None = None

    @property
    def advice(self) -> str:
        return tr("{doubt} If so, give {option}", doubt=self.sentence, option=self.option)

    def mended(self, experiment: Experiment) -> Experiment:
        if self.classes:
            return experiment.using(experiment.method.but(classes=self.classes))
        assert experiment.opened_model
        model = experiment.opened_model.but(missing_value=self.missing, has_trees=False)
        model = model.measured(experiment.data.X)
        return experiment.edited(without_number(experiment.data, self.missing)).using(model)


def model_doubts(trace: Trace) -> tuple[Doubt, ...]:
    if not isinstance(model := trace.method, ModelFile):
        return ()
    return tuple(filter(None, (_order(trace, model), _sentinel(trace, model))))


def _order(trace: Trace, model: ModelFile) -> Doubt | None:
    """Judged on the training points, so that no held-out label has a say."""
    if not model.classes:
        return None
    data, rows, K = trace.data, trace.training.rows, len(model.classes)
    counts = np.zeros((K, len(data.classes)))
    np.add.at(
        counts, (trace.stage().scores[list(model.classes)][:, rows].argmax(0), data.y[rows]), 1
    )
    best = tuple(counts.argmax(axis=1).tolist())
    gain = (counts[range(K), best] - counts[range(K), model.classes]).sum() / len(rows)
    if {*best} != {*model.classes} or gain < max(LEAST_GAIN, 3 / np.sqrt(len(rows))):
        return None
    return Doubt(
        tr("The classes look swapped: the model only numbers them, and another order fits better."),
        tr("Swap the classes"),
        "--model-classes " + shlex.quote(",".join(data.classes[c].name for c in best)),
        classes=best,
    )


def _sentinel(trace: Trace, model: ModelFile) -> Doubt | None:
    if model.name != "XGBoost" or model.missing_value is not None:
        return None
    X = trace.data.X
    ends = np.array([np.fmin.reduce(X), np.fmax.reduce(X)])
    for number in SENTINELS:
        if (count := np.count_nonzero(X[:, (ends == number).any(0)] == number)) >= FEWEST_SENTINELS:
            return Doubt(
                tr(
                    "{count:,} values are {number}. The model may have been told that it means "
                    "missing, which its file does not record.",
                    count=count,
                    number=number,
                ),
                tr("Read {number} as missing", number=number),
                f"--missing {number}",
                missing=float(number),
            )
    return None


def uncarried_text(model: OpenedModel) -> str:
    """What a model that is trained here would not share with this one."""
    assumed = tr("The new model takes XGBoost's defaults wherever yours records no setting.")
    lost = tr("The new model cannot take over: {settings}.", settings=listing(model.uncarried, 20))
    return " ".join([assumed] * model.is_assumed + [lost] * bool(model.uncarried))
