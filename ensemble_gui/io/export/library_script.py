"""A script for the nearest estimator of scikit-learn, LightGBM or XGBoost.

The estimator is fitted here first, so that the script speaks of differences only if there are some.
"""

import re
import textwrap
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from ensemble_gui.io.export.data_code import original_of
from ensemble_gui.io.export.python_code import Writer
from ensemble_gui.io.sources import narrowed
from ensemble_gui.io.tabular.importing import TableSource
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import Alone, Method, Voting
from ensemble_gui.model.estimators.call import Call, made
from ensemble_gui.model.estimators.counterparts import ENGINES, Counterpart
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.confusion import Confusion
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.text.translation import phrase, tr

SAME_NUMBER = 1e-5  # Of the target's spread. The libraries predict in single precision.
_DECISIONS = """\
decisions = model.predict(X)
print("Measured on:", {point_set!r})
print("Confusion:", metrics.confusion_matrix(y, decisions, labels={labels}).tolist())
print("Accuracy:", metrics.accuracy_score(y, decisions))
print("Precision:", metrics.precision_score(y == {positive}, decisions == {positive}))
print("Recall:", metrics.recall_score(y == {positive}, decisions == {positive}))
print("F1:", metrics.f1_score(y == {positive}, decisions == {positive}))
"""
_RANKING = """\
scores = model.predict_proba(X)[:, {positive}]
print("AUC:", metrics.roc_auc_score(y == {positive}, scores))
print("AP:", metrics.average_precision_score(y == {positive}, scores))
"""
_ERRORS = """\
predicted = model.predict(X)
print("Measured on:", {point_set!r})
print("RMSE:", metrics.mean_squared_error(y, predicted) ** 0.5)
print("MAE:", metrics.mean_absolute_error(y, predicted))
print("R2:", metrics.r2_score(y, predicted))
"""
SENTENCES = {
    "opened": phrase(
        "This trains a new model, with those of the opened model's settings that the window knows."
    ),
    "set": phrase("The window scores on folds or out of bag, and this script does not."),
    "threshold": phrase("The window decides by your threshold, and the library by the best score."),
    "muted": phrase("The window leaves out some members, and the library counts them all."),
    "weights": phrase("The window has sample weights, and this script has none."),
    "random": phrase("The library draws its own random samples, even from the same seed."),
    "averages": phrase("The library averages the members' probabilities, whatever the rule."),
    "words": phrase(
        "Each category becomes a column of its own here, while the window's trees group "
        "categories and its other learners fill their gaps."
    ),
    "gaps": phrase("Gaps take the mean here, while the window's trees learn which way they go."),
    "stump": phrase(
        "The library's stump has the least Gini impurity, and the window's has the least error."
    ),
    "min-distance": phrase("NearestCentroid computes its probabilities in another way."),
    "qda": phrase("Before version 1.8, scikit-learn's QDA divides its covariances by n − 1."),
    "svm": phrase(
        "The SVM's probabilities are calibrated here, and are a softmax of distances in the window."
    ),
    "mlp": phrase("A neural network's fit turns on its random start and on rounding."),
    "no-weights": phrase(
        "The library cannot boost this base learner, so naive Bayes stands in for it."
    ),
    "samme": phrase(
        "The library's probabilities are a softmax of the vote, which changes AUC and AP."
    ),
    "perfect": phrase(
        "A round without a mistake decides alone in the window, and gets weight 1 in the library."
    ),
    "mean": phrase("The library takes the members' mean, whatever the rule."),
    "huber": phrase(
        "The library's Huber loss has a fixed δ, and the window's follows the residuals."
    ),
    "scale": phrase(
        "The window centres and scales the target for the library, and this script does not."
    ),
    "rounding": phrase(
        "The method is the same, but rounding and ties, such as between equally good splits, may "
        "fall the other way."
    ),
}


def library_script(
    trace: Trace, experiment: Experiment, lens: Lens, source: TableSource | None = None
) -> str:
    """`trace` is the experiment's fit, and `source` is where its points came from."""
    from ensemble_gui.io.export.pandas_data import pandas_data  # pandas is slow to import.

    data, stage, writer = experiment.data, trace.stage(lens), Writer()
    if original := original_of(data, source):
        data = replace(data, features=original.data.features)
    # XGBoost needs the classes that have training points to be the first.
    codes = np.argsort(np.argsort(trace.training.priors == 0, kind="stable"))
    used = narrowed(data, experiment.trained_on) if experiment.trained_on else data
    method = _counted(stage)
    other = Counterpart(method, used, experiment.seed)
    is_tested = data.held_out.any() and experiment.scored_set != "train"
    point_set: PointSet = "test" if is_tested else "train"
    is_hard_vote = isinstance(method, Voting | Alone) and method.combiner.counts_votes  # No scores.
    ranks = trace.training.priors[experiment.positive] > 0 and not is_hard_vote
    printing = (_DECISIONS + _RANKING * bool(ranks) if data.classes else _ERRORS).format(
        point_set=point_set, labels=codes.tolist(), positive=codes[experiment.positive]
    )

    why, lacking, refusal = _of_window(experiment, stage), other.lacking, ""
    scores, positive = Evaluation(stage, point_set), experiment.positive if ranks else None
    try:
        if experiment.method.is_fixed:
            why = ["opened", *why]
        elif _agrees(other, used, codes, scores, positive):
            why, lacking = [], []
        else:
            why = [*other.differences, *why] or ["rounding"] * (not lacking)
    except ValueError as error:
        refusal = str(error).strip().partition("\n")[0].rstrip(".")
    why += ["set"] * (point_set != experiment.scored_set)

    points = [pandas_data(writer, replace(experiment, data=data), codes, original)]
    if experiment.trained_on:
        points.append(f"X = X.iloc[:, {writer.code(list(experiment.trained_on))}]")
    if other.estimator.module in ENGINES and not _are_plain(used.features):
        points.append("X.columns = range(X.shape[1])")
    fitting = _fitting(writer, other, data, point_set)
    writer.taken("sklearn", "metrics")
    parts = (
        _comments(why, lacking, refusal),
        writer.imports(),
        "\n".join(points),
        "\n".join(fitting),
    )
    return "\n\n".join([*filter(None, parts), printing])


def _counted(stage: Stage) -> Method:
    """The method, with as many members as count."""
    method = stage.trace.experiment.using_similar().method
    if isinstance(method, Voting):
        return method.but(voters=tuple(method.voters[m] for m in stage.counted))
    return method.resized(len(stage.counted))


def _of_window(experiment: Experiment, stage: Stage) -> list[str]:
    has_holes = stage.counted[-1] >= len(stage.counted)
    found = {
        "threshold": experiment.threshold is not None,
        "muted": has_holes and not isinstance(_counted(stage), Voting),
        "perfect": np.isinf(stage.ensemble.weights[1:]).any(),
        "weights": experiment.data.weights is not None,
    }
    return [code for code in found if found[code]]


def _are_plain(names: tuple[str, ...]) -> bool:
    """LightGBM and XGBoost refuse some punctuation, and LightGBM reads a space as “_”."""
    distinct = {name.replace(" ", "_") for name in names}
    return len(distinct) == len(names) and all(re.fullmatch(r"[\w.()/-]+", n) for n in distinct)


def _fitting(writer: Writer, other: Counterpart, data: Dataset, point_set: str) -> list[str]:
    lines = [f"model = {writer.code(other.estimator)}"]
    taught = "[~held_out]" if data.held_out.any() else ""
    if other.weighted_by:
        writer.taken("sklearn.utils.class_weight", "compute_sample_weight")
        lines.append(f'weights = compute_sample_weight("balanced", y{taught})')
    weights = f", {other.weighted_by}=weights" if other.weighted_by else ""
    lines.append(f"model.fit(X{taught}, y{taught}{weights})")
    rows = "held_out" if point_set == "test" else "~held_out"
    return [*lines, f"X, y = X[{rows}], y[{rows}]"] if taught else lines


def _agrees(
    other: Counterpart, data: Dataset, codes: Ints, ours: Evaluation, positive: int | None
) -> bool:
    """Whether the script will print the window's figures. Without `positive` it prints no AUC."""
    X = data.frame().set_axis([f"x{j}" for j in range(len(data.features))], axis=1)
    with warnings.catch_warnings(action="ignore"):
        if not data.classes:
            model = made(other.estimator).fit(X[~data.held_out], data.y[~data.held_out])
            tolerance = SAME_NUMBER * data.target.spread(data.y)
            return np.allclose(model.predict(X.iloc[ours.rows]), ours.decisions, 0, tolerance)
        y = codes[data.y][~data.held_out]
        balanced = Call("sklearn.utils.class_weight.compute_sample_weight", "balanced", y)
        weights = {other.weighted_by: made(balanced)} if other.weighted_by else {}
        model = made(other.estimator).fit(X[~data.held_out], y, **weights)
        decisions = np.argsort(codes)[model.predict(X := X.iloc[ours.rows])]
        scores = None if positive is None else model.predict_proba(X)[:, codes[positive]]
    if (Confusion.of(ours.truth, decisions, len(codes)).cells != ours.confusion.cells).any():
        return False
    if positive is None or scores is None:
        return True
    rankings = ours.ranking(positive), Ranking.of(scores, ours.truth == positive)
    own, theirs = ([each.auc or 0, each.average_precision or 0] for each in rankings)
    return np.allclose(own, theirs, rtol=0, atol=1e-9)


def _comments(codes: Iterable[str], lacking: Sequence[str], refusal: str) -> str:
    sentences = [tr(SENTENCES[code]) for code in dict.fromkeys(codes)]
    if lacking:
        names = ", ".join(lacking)
        sentences.append(tr("The library has no match for your choice of: {names}.", names=names))
    if refusal:
        sentences.append(tr("The library refuses these points: {cause}.", cause=refusal))
    if not sentences:
        return ""
    items = (
        textwrap.fill(s, 96, initial_indent="# - ", subsequent_indent="#   ") for s in sentences
    )
    return "\n".join(["# " + tr("These numbers differ from those in the window:"), *items])
