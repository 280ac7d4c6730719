"""Why a library's numbers differ from the window's, as the comments that head a script."""

import textwrap
from collections.abc import Iterable, Sequence

from ensemble_gui.text.translation import phrase, tr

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
    "rounding": phrase(
        "The method is the same, but rounding and ties, such as between equally good splits, may "
        "fall the other way."
    ),
}


def comments(codes: Iterable[str], lacking: Sequence[str], refusal: str) -> str:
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
