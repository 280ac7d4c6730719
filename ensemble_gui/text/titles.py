"""What each method, learner, way of sampling and rule is called, with a sentence about it."""

from ensemble_gui.text.translation import phrase, tr

KINDS = {
    "alone": (
        phrase("One learner"),
        phrase("No ensemble yet: a single learner is fitted on all the training points."),
    ),
    "voting": (
        phrase("Voting"),
        phrase("Different kinds of classifier are fitted on the same points, and vote."),
    ),
    "bagging": (
        phrase("Bagging"),
        phrase("One kind of learner is fitted on many random samples, and the members vote."),
    ),
    "forest": (
        phrase("Forest"),
        phrase("A random forest: bagged trees whose splits each see only some of the features."),
    ),
    "adaboost": (
        phrase("AdaBoost"),
        phrase("Members are fitted in turn, each with more weight on the last one's mistakes."),
    ),
    "min-distance": (
        phrase("Min-distance"),
        phrase("Picks the class whose weighted mean is nearest, so its border is a straight line."),
    ),
    "stump": (
        phrase("Stump"),
        phrase("One cut along one axis, placed where it gets the least weight wrong."),
    ),
    "tree": (
        phrase("Decision tree"),
        phrase("A series of cuts along the axes (CART), so its regions are rectangles."),
    ),
    "logistic": (
        phrase("Logistic"),
        phrase("Logistic regression: a straight border, with a probability that rises across it."),
    ),
    "linear": (
        phrase("Linear"),
        phrase("Linear regression: the straight line, or plane, of least squared error."),
    ),
    "lda": (
        phrase("LDA"),
        phrase("Linear discriminant analysis: one Gaussian a class, all of the same shape."),
    ),
    "qda": (
        phrase("QDA"),
        phrase("Quadratic discriminant analysis: one Gaussian a class, each with its own shape."),
    ),
    "naive-bayes": (
        phrase("Naive Bayes"),
        phrase("One Gaussian for each class and feature, as if the features were independent."),
    ),
    "knn": (phrase("k-NN"), phrase("The k nearest training points vote.")),
    "svm": (
        phrase("SVM"),
        phrase("A support vector machine: the border with the widest gap between the classes."),
    ),
    "mlp": (phrase("Neural net"), phrase("A multilayer perceptron with one hidden layer.")),
    "bootstrap": (
        phrase("Bootstrap"),
        phrase("Points are drawn at random with replacement: some twice, some never."),
    ),
    "per-class": (
        phrase("Per class"),
        phrase("A bootstrap within each class, so that no sample misses a class."),
    ),
    "hold-out": (
        phrase("Repeated hold-out"),
        phrase("Each member sees a fresh random part of the points, none of them twice."),
    ),
    "k-fold": (
        phrase("k-fold"),
        phrase("The points are dealt into folds, and each member sees all the folds but one."),
    ),
    "all": (
        phrase("All points"),
        phrase("Every member sees every point, so they must differ in some other way."),
    ),
    "listed": (
        phrase("Listed"),
        phrase("You type each member's points. Members beyond the lists draw per class."),
    ),
    "gradient": (
        phrase("Gradient boosting"),
        phrase("Small trees are added in turn, each fitted to what the others still get wrong."),
    ),
    "lightgbm": ("LightGBM", ""),
    "xgboost": ("XGBoost", ""),
}
# Where a task has words of its own.
_TASKS_KINDS = {
    "regression": {
        "voting": (
            phrase("Averaging"),
            phrase("Different kinds of learner are fitted on the same points, and averaged."),
        ),
        "bagging": (
            phrase("Bagging"),
            phrase("One kind of learner is fitted on many random samples, and averaged."),
        ),
        "adaboost": (
            phrase("AdaBoost"),
            phrase("Members are fitted in turn, each with more weight on the largest errors."),
        ),
        "gradient": (
            phrase("Gradient boosting"),
            phrase("Small trees are added in turn, each fitted to the residuals that are left."),
        ),
        "stump": (phrase("Stump"), phrase("One cut along one axis, with a level on each side.")),
        "knn": (phrase("k-NN"), phrase("The mean of the k nearest training points.")),
        "svm": (
            phrase("SVM"),
            phrase("A support vector machine: the flattest curve that stays near the points."),
        ),
    }
}
KINDS["random-tree"] = KINDS["extra-tree"] = KINDS["tree"]
RULES = {
    "plurality": (phrase("Plurality"), phrase("Plurality: one member, one vote.")),
    "majority": (
        phrase("Absolute majority"),
        phrase("Absolute majority: a point is rejected unless one class has over half the vote."),
    ),
    "weighted": (phrase("Weighted vote"), phrase("Weighted vote: each vote counts its weight.")),
    "average": (phrase("Average"), phrase("Average: the plain mean of the probabilities.")),
    "soft": (phrase("Soft vote"), phrase("Soft vote: the weighted average of the probabilities.")),
    "product": (
        phrase("Bayes product"),
        phrase("Bayes product: multiplies the probabilities, so one member's 0 rules a class out."),
    ),
    "sum": (
        phrase("Bayes sum"),
        phrase("Bayes sum: adds up how far each member's probability is from the prior."),
    ),
    "max": (
        phrase("Bayes max"),
        phrase("Bayes max: each class is scored by the member that believes in it most."),
    ),
    "min": (
        phrase("Bayes min"),
        phrase("Bayes min: each class is scored by the member that believes in it least."),
    ),
    "median": (
        phrase("Median"),
        phrase("Median: the middle probability, which a few wild members cannot move."),
    ),
    "stacking": (
        phrase("Stacking"),
        phrase("Stacking: logistic regression on out-of-fold probabilities learns whom to trust."),
    ),
    "mean": (phrase("Mean"), phrase("Mean: the weighted mean of the members' predictions.")),
    "weighted-median": (
        phrase("Median"),
        phrase(
            "Median: the prediction with half of the weight on each side, which a few wild "
            "members cannot move."
        ),
    ),
}
_FIXED_RULES = {
    "value-sum": (
        phrase("Sum of the trees"),
        phrase("The trees add up to F, which is the prediction."),
    ),
    "raw-sum": (
        phrase("Sum of the trees"),
        phrase("The trees add up to a raw score F, which is then turned into a probability."),
    ),
    "samme": (
        phrase("Weighted vote"),
        phrase("Votes count their weights. scikit-learn turns the shares into probabilities."),
    ),
}
SHAPES = {
    "moons": phrase("Moons"),
    "circles": phrase("Circles"),
    "blobs": phrase("Blobs"),
    "xor": phrase("XOR"),
    "spirals": phrase("Spirals"),
    "checkerboard": phrase("Checkerboard"),
    "spheres": phrase("Nested spheres"),
    "correlated": phrase("Correlated features"),
    "wave": phrase("Wave"),
    "step": phrase("Step function"),
    "parabola": phrase("Parabola"),
    "friedman": phrase("Friedman's benchmark"),
}


def _words(kind: str, task: str) -> tuple[str, str]:
    return _TASKS_KINDS.get(task, {}).get(kind) or KINDS.get(kind, (kind.capitalize(), ""))


def title_of(kind: str, task: str = "") -> str:
    return tr(_words(kind, task)[0])


def about_kind(kind: str, task: str = "") -> str:
    return tr(_words(kind, task)[1])


def rule_title(name: str) -> str:
    return tr((RULES | _FIXED_RULES)[name][0])


def about_rule(name: str) -> str:
    return tr((RULES | _FIXED_RULES)[name][1])
