"""k-fold cross-validation: the whole ensemble is fitted again without each fold."""

from dataclasses import dataclass, replace

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.progress import part
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.trace import Trace, try_fit


@dataclass(frozen=True, eq=False)
class Fold:
    rows: Ints  # Training points of the whole experiment, which this trace never saw.
    trace: Trace


def cross_validate(trace: Trace) -> list[Fold]:
    """The folds that have an ensemble. Their members are kept with the trace's own."""
    if "folds" not in trace.experiment.point_sets:
        return []
    if "folds" in trace.cache:
        return trace.cache["folds"]
    experiment, training, earlier = trace.experiment, trace.training, trace.fitted_members.of_folds
    rng = member_rng(experiment.seed, 0, Stream.FOLDS)
    fold = training.folds(experiment.folds, rng, training.duplicates)
    size, folds = int(fold.max()) + 1, []
    for f in range(size):
        rows, held_out = training.rows[fold == f], trace.data.held_out.copy()
        held_out[rows] = True
        without = replace(experiment, data=replace(trace.data, held_out=held_out))
        with part(f, size, "fitting-fold", number=f + 1, size=size):
            refit = try_fit(without, earlier.get(f))
        if refit:
            earlier[f] = refit.fitted_members
            folds.append(Fold(rows, refit))
    trace.cache["folds"] = folds
    return folds
