"""The features in order of importance, with what their figures mean."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.feature_effects import Dependence, Importances
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.presenters.values import target_name
from ensemble_gui.text.formatting import figure, short
from ensemble_gui.text.translation import phrase, tr

# For classes and for a number: measured on folds, and on held-out points.
SHUFFLING = (
    (
        phrase("Shuffled is the cross-validated AUC lost without it."),
        phrase("Shuffled is the held-out AUC lost without it."),
    ),
    (
        phrase("Shuffled is the rise in the cross-validated RMSE of {name} without it."),
        phrase("Shuffled is the rise in the held-out RMSE of {name} without it."),
    ),
)


@dataclass(frozen=True, eq=False)
class FeatureRanking:
    answer: str
    order: list[int]
    columns: dict[str, Floats | None]  # In the data's order. None until they are measured.
    about: str
    in_units: str  # The heading of a column that holds no shares.

    def text(self, heading: str, value: float) -> str:
        if heading == self.in_units:
            return short(value, 3)
        return f"{figure(round(100 * value, 1) + 0, 1)}%"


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
        about.append(tr(SHUFFLING[not data.classes][not can_refit], name=target_name(data)))
    else:
        about.append(tr("Hold some points out to see what shuffling each one costs."))
    by = next((v for v in columns.values() if v is not None), np.zeros(len(data.features)))
    order = np.argsort(-by, kind="stable").tolist()
    return FeatureRanking(
        _answer(found), order, columns, " ".join(about), "" if data.classes else tr("Shuffled")
    )


def _answer(found: Importances) -> str:
    """Gain favours features of many values, so the cost of shuffling has the first word."""
    gained, needed = (
        found.features[each.argmax()] if each is not None and each.max() > 0 else ""
        for each in (found.gains, found.drops)
    )
    if needed and gained not in ("", needed):
        sentence = phrase(
            "Shuffling “{name}” costs most, though the trees gain most from “{other}”."
        )
        return tr(sentence, name=needed, other=gained)
    if needed:
        return tr("Shuffling “{name}” costs most.", name=needed)
    return tr("The trees gain most from “{name}”.", name=gained) if gained else ""


@dataclass(frozen=True)
class DependenceLines:
    labels: dict[int, Label]  # By their scores' rows.
    axis: str
    extent: tuple[float, float] | None  # Unless it follows the scores at both ends.


def dependence_lines(experiment: Experiment, found: Dependence) -> DependenceLines:
    if not found.classes:
        name = target_name(experiment.data)
        return DependenceLines({0: Label(tr("mean prediction"), 0)}, name, None)
    positive = min(experiment.positive, len(found.classes) - 1)
    shown = [positive] if len(found.classes) == 2 else range(len(found.classes))
    every = found.scores if found.at_missing is None else np.c_[found.scores, found.at_missing]
    top = 1.05 * float(every[list(shown)].max()) or 1  # From 0, or noise would look like a slope.
    return DependenceLines({c: found.classes[c] for c in shown}, tr("Score"), (0, top))
