"""A number that XGBoost may have been told means missing, which its file does not record."""

from functools import partial

import numpy as np

from ensemble_gui.model.ensembles.opened import ModelFile
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.opening.matching import without_number
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding, Remedy
from ensemble_gui.text.translation import tr

SENTINELS = (-99, -999, -9_999, -99_999, 999, 9_999, 99_999)
FEWEST = 5


def find(trace: Trace, _: Lens) -> Finding | None:
    model, data = trace.method, trace.data
    if not isinstance(model, ModelFile) or model.name != "XGBoost":
        return None
    ends = np.array([np.fmin.reduce(data.X), np.fmax.reduce(data.X)])
    for number in SENTINELS if model.missing_value is None else ():
        columns = np.flatnonzero((ends == number).any(axis=0))
        if (count := np.count_nonzero(cells := data.X[:, columns] == number)) >= FEWEST:
            return Finding(
                tr(
                    "{count:,} values are {number}. The model may have been told that it means "
                    "missing, which its file does not record.",
                    count=count,
                    number=number,
                ),
                "points",
                {"points": "selected"},
                advice=tr("If so, give the command {option}", option=f"--missing {number}"),
                remedy=Remedy(
                    tr("Read {number} as missing", number=number), partial(_read, float(number))
                ),
                columns=tuple(data.features[j] for j in columns),
                ids=tuple(data.ids[cells.any(axis=1)].tolist()),
                explains=("segment", "calibration"),
            )
    return None


def _read(number: float, experiment: Experiment) -> Experiment:
    assert experiment.opened_model
    model = experiment.opened_model.but(missing_value=number, has_trees=False)
    model = model.measured(experiment.data.X)
    return experiment.edited(without_number(experiment.data, number)).using(model)
