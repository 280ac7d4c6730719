"""The sentence for each reason code that the model gives. The model itself has no user's words."""

from typing import Any

from ensemble_gui.text.controls import control_of
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

_REFUSALS = {
    "no-library": phrase("{method} could not be loaded. To mend that, run: {command}"),
    "not-bundled": phrase(
        "This download comes without {name}. To use that, install Ensemble GUI with pip."
    ),
    "beyond-float32": phrase("XGBoost takes no value beyond {limit:g}: choose another engine."),
    "not-finite": phrase("Values must be finite and no larger than {limit:g}."),
    "objective": phrase(
        "The model's objective is “{name}”. Only a model that gives each row a probability "
        "for each class, or predicts its target as a number, can be shown."
    ),
    "several-labels": phrase(
        "The model predicts several labels for each row, and only one can be shown."
    ),
    "several-models": phrase("A {name} holds a model for each fold. Give one of its boosters."),
    "needs-library": phrase(
        "Only {method} itself can read this model, and it is missing here or too old."
    ),
    "column-order": phrase(
        "Column “{name}” is not in the place that it had in training, so the model refuses "
        "the rows."
    ),
    "misread-columns": phrase(
        "Column “{name}” is not in the place that it had in training. The model goes by place, so "
        "it misreads those rows, and the scores show that."
    ),
    "category-order": phrase(
        "Column “{name}” has other categories in the held-out rows, and this XGBoost misreads "
        "them. Give it the training column's dtype."
    ),
    "row-weights": phrase(
        "sample_weight needs a finite number of 0 or more for each training row."
    ),
    "row-offsets": phrase(
        "offset and test_offset need a finite number for each row and raw score of their sets."
    ),
    "no-offset": phrase("A {name} takes no offset. Only boosting by XGBoost or LightGBM does."),
    "damaged-model": phrase("The model file is damaged or cut short."),
    "model-dump": phrase(
        "The file is a dump, which is only for reading by eye. Write the model with save_model, "
        "and open that file."
    ),
    "fixed-model": phrase(
        "The model was fitted elsewhere, so how it was trained cannot be changed."
    ),
    "model-width": phrase(
        "The model takes {wanted:,} columns and the table has {found:,} features. Without names on "
        "both sides they must match one for one."
    ),
    "model-column": phrase("The model needs a column “{name}”, which the table lacks."),
    "model-categories": phrase(
        "The model has categories for {wanted} columns, but {found} of its columns hold words here."
    ),
    "model-words": phrase(
        "Column “{name}” holds words such as “{word}”, but the model only knows numbers there."
    ),
    "model-other-words": phrase(
        "Column “{name}” holds “{ours}”, but the model knows only categories such as “{word}”."
    ),
    "model-names-cut": phrase(
        "XGBoost cut short the names of the categories of “{name}”, so they cannot be matched with "
        "the table's. Open the model from Python, with the frame that it was trained on."
    ),
    "model-classes": phrase("The model has {wanted} classes, and the labels have {found}."),
    "model-classifies": phrase(
        "The model is a classifier, but “{name}” is a number here. Choose a column of classes as "
        "the label."
    ),
    "model-regresses": phrase(
        "The model predicts a number, but the labels are classes such as “{word}”. Choose a column "
        "of numbers as the target."
    ),
    "model-not-finite": phrase("The {name} itself predicts infinity or NaN for some of the rows."),
    "model-needs-class": phrase("The model needs this class, so it cannot be removed."),
    "unknown-model": phrase("A {name} cannot predict. Give a fitted model that has predict."),
    "other-targets": phrase("The models do not predict the same classes, or the same number."),
    "unfitted-model": phrase("The {name} has not been fitted yet."),
    "model-disagrees": phrase(
        "The {name} could not be read truly: its own answers differ by {gap:.2g} of their range. "
        "It may use a column of free text or dates, or not always give a row the same answer."
    ),
    "live-model": phrase(
        "A {name} is a Python object, which no file can hold without running code when it opens."
    ),
    "half-a-test-set": phrase("Give the held-out points together with their labels."),
    "model-refuses": phrase("The model refuses these points: {cause}."),
    "label-gap": phrase("Every point needs a label, and some have none."),
    "target-gap": phrase(
        "The target is missing for {n:,} point.|The target is missing for {n:,} points."
    ),
    "target-not-numbers": phrase("In regression every point needs a number as its target."),
    "constant-target": phrase(
        "The target is {value:.14g} at every training point, which leaves nothing to learn."
    ),
    "not-for-numbers": phrase("{setting} cannot be “{value}” when the target is a number."),
    "not-for-classes": phrase("{setting} cannot be “{value}” when the target is a class."),
    "point-width": phrase("Each point needs {n:,} value.|Each point needs {n:,} values."),
    "missing-feature": phrase("Column “{name}” is missing."),
    "words-for-numbers": phrase("Column “{name}” holds words, but the model takes numbers there."),
    "ragged": phrase("X needs one row of features for each label."),
    "feature-names": phrase("Each feature needs one name."),
    "stray-label": phrase("The label “{label}” is not among the classes."),
    "class-unnamed": phrase("The class needs a name."),
    "class-name-taken": phrase("Another class is already called “{name}”."),
    "axis-unnamed": phrase("The axis needs a name."),
    "axis-name-taken": phrase("Another axis is already called “{name}”."),
    "last-classes": phrase("Two classes must remain, so add another before removing this one."),
    "test-share": phrase("The test share must be from 0 to {most}, not {share:g}."),
    "flip-share": phrase("The share of labels to flip must be from 0 to 1, not {share:g}."),
    "weight-range": phrase("A weight must be from 0 to {most:,}."),
    "only-trees": phrase("{method} is made of trees; use bagging for another base learner."),
    "empty-list": phrase(
        "Member {number}'s list names no training point: type some under Samples."
    ),
    "no-voters": phrase("A vote needs at least one member."),
    "too-many-pins": phrase("At most {most} settings can be pinned: unpin one."),
    "threshold-range": phrase("The threshold must be a finite number."),
    "beta-range": phrase("F-beta's β must be from 0 to {most}, not {beta:g}."),
    "folds-range": phrase("There must be from 2 to {most} folds, not {folds}."),
    "seed-range": phrase("The seed must be from 0 to {most:,}, not {seed}."),
    "no-features": phrase("Choose at least one of the data's features to train on."),
    "cost-range": phrase("A cost must be from 0 to {most:,}."),
    "no-bags": phrase(
        "Stacking, calibration and validation weights learn from every training label, so no "
        "point is out of bag: score on k-fold."
    ),
    "no-weight": phrase("Every weight is 0, so nobody votes: give a member some weight."),
    "no-points": phrase("There are no points yet: add some of two classes."),
    "all-held-out": phrase("Every point is held out, which leaves none to train on."),
    "one-class": phrase("Only “{name}” has training points: add some of a second class."),
    "too-many-points": phrase("That makes {count:,} points, and the limit is {limit:,}."),
    "too-many-columns": phrase("That makes {count:,} columns, and the limit is {limit:,}."),
    "too-many-bytes": phrase("That makes {count:,} bytes, and the limit is {limit:,}."),
    "too-many-classes": phrase("That makes {count:,} classes, and the limit is {limit:,}."),
    "too-many-members": phrase("That makes {count:,} members, and the limit is {limit:,}."),
    "too-many-votes": phrase("That makes {count:,} points × members, and the limit is {limit:,}."),
    "too-many-posteriors": phrase(
        "Validating the members takes {count:,} points × members × classes, and the limit is "
        "{limit:,}."
    ),
    "out-of-range": phrase("{setting} must be from {low:,} to {high:,}, not {value:,}."),
    "not-whole": phrase("{setting} must be a whole number, not {value:g}."),
    "no-such-variable": phrase("There is no setting “{name}” to vary here; there are: {names}."),
    "sweep-size": phrase("A sweep takes from 1 to {seeds} seeds, and from 1 to {values} values."),
    "not-a-choice": phrase("{setting} must be one of {choices}, not “{value}”."),
    "one-learner": phrase("{method} takes one base learner, not {given}."),
    "nothing-selected": phrase("Select a point on the canvas first."),
    "no-votes": phrase("These members add to a score, and do not vote."),
}
_STOPS = {
    "diverged": phrase(
        "Round {number} has a leaf value beyond {most:g}, so it is left out and boosting stops. "
        "A lower learning rate keeps the steps in range."
    ),
    "no-split": phrase(
        "{method} finds no split worth making in round {number}, so boosting stops. Under More, a "
        "smaller leaf size or least gain lets it go on."
    ),
    "one-class-left": phrase("Boosting needs training points of two classes."),
    "perfect": phrase(
        "Round {number} makes no mistake (ε = 0), so its α is infinite: it decides alone and "
        "boosting stops."
    ),
    "chance": phrase(
        "Round {number} is no better than chance (ε = {error:.3f}, and guessing gives "
        "{chance:.3f}), so it is left out and boosting stops. A more flexible learner may go "
        "further."
    ),
    "loss-too-high": phrase(
        "Round {number} has a mean loss of {error:.3f}, which is not below ½, so boosting "
        "stops. A more flexible learner may go further."
    ),
    "uneven-weights": phrase(
        "By round {number} the weights are so uneven that its mistakes weigh less than "
        "{least:g}, so it is left out and boosting stops. A lower learning rate keeps them in "
        "range."
    ),
    "slow-svm": phrase(
        "An SVM's time grows with the square of the points, so this may take {n:,} minute.|An "
        "SVM's time grows with the square of the points, so this may take {n:,} minutes."
    ),
}
_WORK = {
    "fitting-member": phrase("Fitting member {number:,} of {size:,}"),
    "validating": phrase("Validating member {number:,} of {size:,}"),
    "fitting-fold": phrase("Fitting fold {number} of {size}"),
    "shuffling": phrase("Shuffling each feature"),
    "scoring-cuts": phrase("Scoring every cut"),
    "varying": phrase("Varying the feature"),
    "attributing": phrase("Sharing the score among the features"),
    "following": phrase("Following the members"),
    "drawing-regions": phrase("Drawing the regions"),
    "drawing-members": phrase("Drawing the members"),
    "redrawing": phrase("Redrawing the training set: {number} of {size}"),
    "sweeping": phrase("Sweep: fit {number:,} of {size:,}"),
    "comparing": phrase("Comparing: {name}"),
    "cross-validating": phrase("Cross-validating: {name}"),
    "judging": phrase("Checking the labels"),
    "checking": phrase("Looking for faults"),
}
SENTENCES = _REFUSALS | _STOPS | _WORK


class Reason(str):
    """It reads as its sentence, in the language in use."""

    code: str


def reason(code: str, **values: Any) -> Reason:
    """A `method` is given by its kind, and a `setting` as (kind, name)."""
    if "method" in values:
        values["method"] = title_of(values["method"])
    if "setting" in values:
        values["setting"] = tr(control_of(*values["setting"]).label)
    made = Reason(tr(SENTENCES[code], **values))
    made.code = code
    return made
