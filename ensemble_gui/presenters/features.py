"""The features in order of importance, with what their figures mean."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.feature_effects import Importances
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.text.translation import tr


@dataclass(frozen=True, eq=False)
class FeatureRanking:
    answer: str
    order: list[int]
    columns: dict[str, Floats | None]  # Shares, in the data's order. None until they are measured.
    about: str


def ranking(experiment: Experiment, found: Importances | None) -> FeatureRanking:
    data, can_refit = experiment.data, not experiment.method.is_fixed
    if found is None or found.features != data.features:
        found = Importances(data.features, None)
    columns: dict[str, Floats | None] = {}
    about = []
    if found.gains is not None:
        columns[tr("Gain")] = found.gains
        about.append(tr("Gain is a feature's share of what the trees' splits achieve."))
    if can_refit or data.held_out.any():
        columns[tr("Shuffled")] = found.drops
    if can_refit:
        about.append(tr("Shuffling it loses so much cross-validated accuracy."))
    elif data.held_out.any():
        about.append(tr("Shuffling it loses so much held-out accuracy."))
    else:
        about.append(tr("Hold some points out to see what shuffling each one costs."))
    by = next((v for v in columns.values() if v is not None), np.zeros(len(data.features)))
    order, answer = np.argsort(-by, kind="stable").tolist(), ""
    if by.max() > 0:
        name = data.features[order[0]]
        answer = tr("Shuffling “{name}” costs most.", name=name)
        if found.gains is not None:
            answer = tr("The trees gain most from “{name}”.", name=name)
    return FeatureRanking(answer, order, columns, " ".join(about))
