"""“Copy as Python”: a script that makes the same experiment and prints its scores."""

from pathlib import Path

from ensemble_gui.io.export.data_code import DATA, MOST_LISTED, listed, original_of, remade
from ensemble_gui.io.export.python_code import Code, Writer, changed_fields
from ensemble_gui.io.files import load
from ensemble_gui.io.tabular.importing import TableSource
from ensemble_gui.model.ensembles.opened import LiveModel
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from ensemble_gui.text.translation import tr

WITHOUT_EFFECT = ("shelved", "title", "recipe", "pinned")  # On the numbers.

_PRINTING = """\
confusion, ranking = scores.confusion, scores.ranking(experiment.positive)
print("Measured on:", experiment.scored_set)
print("Confusion:", confusion.counts.tolist())
print("Accuracy:", confusion.accuracy)
print("Precision:", confusion.precision(experiment.positive))
print("Recall:", confusion.recall(experiment.positive))
print("F1:", confusion.f1(experiment.positive))
print("AUC:", ranking.auc)
print("AP:", ranking.average_precision)
"""
_NUMBER_PRINTING = """\
figures = scores.headline(experiment.target)
print("Measured on:", experiment.scored_set)
print("RMSE:", figures["rmse"])
print("MAE:", figures["mae"])
print("R2:", figures["r2"])
"""


def require_scriptable(experiment: Experiment, saved: Path | None) -> None:
    """A script never holds a model from elsewhere."""
    if not len(experiment.data):
        raise InputError(tr("There are no points yet, so there is nothing to copy."))
    if isinstance(experiment.method, LiveModel):
        raise InputError(
            tr("The model is a Python object, so give it to ensemble_gui.from_model in Python.")
        )
    if experiment.method.is_fixed and saved is None:
        raise InputError(
            tr("Save the experiment first: the script loads the model from that file.")
        )


def python_script(
    experiment: Experiment, lens: Lens, source: TableSource | None = None, saved: Path | None = None
) -> str:
    """`source` is where its points came from, and `saved` a file of them and any opened model."""
    require_scriptable(experiment, saved)
    writer, data = Writer(), experiment.data
    settings = {k: v for k, v in changed_fields(experiment).items() if k not in WITHOUT_EFFECT}
    if experiment.method.is_fixed:
        points = f"saved = {writer.call(load, str(saved))}\ndata = saved.data"
        settings["method"] = Code("saved.method")
    elif making := remade(writer, experiment, original_of(data, source)):
        points = making
    elif saved and data.X.size > MOST_LISTED:
        points = f"data = {writer.call(load, str(saved))}.data"
    else:
        points = listed(writer, data)
    made = f"experiment = {writer.call(Experiment, **settings | {'data': DATA})}"
    run = (
        f"trace = {writer.name(fit)}(experiment)\n"
        f"stage = trace.stage({writer.code(lens)})\n"
        f"scores = {writer.name(Evaluation)}(stage, experiment.scored_set)\n"
    )
    run += _PRINTING if data.classes else _NUMBER_PRINTING
    return "\n\n".join((writer.imports(), points, made, run))
